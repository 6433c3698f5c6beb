//! Questions at the terminal.

use std::io::{self, BufRead, Write};

/// Asks until `read` accepts the answer, and prints `help` after each one that it refuses.
pub fn ask<T>(question: &str, help: &str, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
    loop {
        print!("{question}");
        io::stdout().flush()?;
        // Bytes, so that an answer in another encoding is one more wrong answer.
        let mut line = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
            return Err(io::Error::other("la saisie s’est terminée avant la fin"));
        }
        match read(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim()) {
            Some(answer) => return Ok(answer),
            None => println!("{help}"),
        }
    }
}

/// Ends the program, with a message and a failing status if the dialogue was cut short.
pub fn conclude(dialogue: io::Result<()>) -> std::process::ExitCode {
    let Err(error) = dialogue else { return std::process::ExitCode::SUCCESS };
    eprintln!("\nArrêt : {error}.");
    std::process::ExitCode::FAILURE
}

//! Runs the three terminal examples as a user would.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

/// What the example prints when `input` is typed, and whether it succeeds.
fn run(example: &str, input: &[u8]) -> (String, bool) {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", example])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), output.status.success())
}

#[test]
fn tennis_holds_the_dialogue_letter_for_letter() {
    let points = format!("12111{}{}11122221 11", "1111".repeat(4), "2222".repeat(4));
    let input: String = points.chars().filter(|&c| c != ' ').flat_map(|c| [c, '\n']).collect();
    let (output, succeeded) = run("tennis", input.as_bytes());
    assert!(succeeded);
    assert!(output.starts_with(
        "Score du jeu courant: 0 - 0\n\
         Qui a marqué ? Score du jeu courant: 15 - 0\n\
         Qui a marqué ? Score du jeu courant: 15 - 15\n\
         Qui a marqué ? Score du jeu courant: 30 - 15\n\
         Qui a marqué ? Score du jeu courant: 40 - 15\n\
         Qui a marqué ? JOUEUR 1 GAGNE LE JEU\n\
         Score du set courant: 1 - 0\n\
         Score du jeu courant: 0 - 0\n"
    ));
    assert!(output.ends_with(
        "Score du jeu courant: 40 - A\n\
         Qui a marqué ? Score du jeu courant: 40 - 40\n\
         Qui a marqué ? Score du jeu courant: A - 40\n\
         Qui a marqué ? JOUEUR 1 GAGNE LE JEU\n\
         Score du set courant: 6 - 4\n\
         JOUEUR 1 GAGNE LE MATCH\n"
    ));
}

#[test]
fn tennis_asks_again_then_fails_at_the_end_of_input() {
    let (output, succeeded) = run("tennis", b"3\n\xff\n 2 \r\n");
    assert!(!succeeded);
    assert_eq!(output.matches("Qui a marqué ? Répondez 1 ou 2.\n").count(), 2);
    assert!(
        output
            .ends_with("0 - 15\nQui a marqué ? \nArrêt : la saisie s’est terminée avant la fin.\n")
    );
}

#[test]
fn mines_asks_again_then_prints_both_texts() {
    let (output, succeeded) = run("mines", b"abc\n2\n5000\n3\n0\n1\n");
    assert!(succeeded);
    assert_eq!(output.matches("Répondez par un nombre entier").count(), 3);
    assert!(output.ends_with("\n***\n***\n\n***\n***\n"), "{output}");
}

#[test]
fn pancakes_prints_the_test_plan() {
    let (output, succeeded) = run("pancakes", b"");
    assert!(succeeded);
    assert!(output.contains("renverser_jusqu_a(tab, 7) donne [4, 3, 8, 9, 4, 1, 7, 5, 0, 6]"));
    assert!(output.contains("Trié en 18 renversements : [0, 1, 3, 4, 4, 5, 6, 7, 8, 9]"));
    assert_eq!(output.matches("renverser tab[0..").count(), 36);
}

//! Asks for M, N and p, deals the exercise's field and prints both of its texts.

mod console;

use std::io;
use std::process::ExitCode;

use console::ask;
use flip_set_mine::mines::{Chance, Field, Size};
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn main() -> ExitCode {
    console::conclude(deal())
}

fn deal() -> io::Result<()> {
    let up_to = |max: usize| format!("Répondez par un nombre entier de 1 à {max}.");
    let column = ask("Nombre de lignes M ? ", &up_to(Size::MAX_SIDE), |m| {
        Size::new(m.parse().ok()?, 1).ok()
    })?;
    let size = ask("Nombre de colonnes N ? ", &up_to(Size::MAX_SIDE), |n| {
        Size::new(column.rows(), n.parse().ok()?).ok()
    })?;
    let chance = ask("Une bombe une fois sur p, avec p ? ", &up_to(Chance::MAX as usize), |p| {
        Chance::one_in(p.parse().ok()?).ok()
    })?;

    let seed = getrandom::u64().map_err(io::Error::other)?;
    let field = Field::with_chance(size, chance, &mut Pcg32::seed_from_u64(seed));
    println!("\n{}\n\n{}", field.to_text(), field.to_counts_text());
    Ok(())
}

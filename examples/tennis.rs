//! The exercise's dialogue: one advantage set, scored at the terminal.

mod console;

use std::io;
use std::process::ExitCode;

use flip_set_mine::tennis::{Player, is_match_over, play_game};

fn main() -> ExitCode {
    console::conclude(play_match())
}

fn play_match() -> io::Result<()> {
    let mut games = [0, 0];
    loop {
        let winner = play_game(|[one, two]| {
            println!("Score du jeu courant: {one} - {two}");
            console::ask("Qui a marqué ? ", "Répondez 1 ou 2.", |answer| {
                Player::BOTH.into_iter().find(|player| answer == player.number().to_string())
            })
        })?;
        games[winner] += 1;
        println!("JOUEUR {} GAGNE LE JEU", winner.number());
        println!("Score du set courant: {} - {}", games[0], games[1]);
        if is_match_over(games[0], games[1]) {
            println!("JOUEUR {} GAGNE LE MATCH", winner.number());
            return Ok(());
        }
    }
}

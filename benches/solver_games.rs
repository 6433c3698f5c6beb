//! Plays seeded Expert games with the solver's best move: `cargo bench --bench solver_games`.
//!
//! `GAMES` sets how many (200 by default) and `FIRST_SEED` where their seeds start.

use std::error::Error;
use std::time::{Duration, Instant};

use flip_set_mine::mines::{Cell, Field, Position, Size, SolveError};
use rand::SeedableRng;
use rand_pcg::Pcg32;

const CORNER: Cell = Cell::new(0, 0);

fn main() -> Result<(), Box<dyn Error>> {
    let setting =
        |name, default| std::env::var(name).map_or(Ok(default), |text| text.parse::<u64>());
    let (games, first) = (setting("GAMES", 200)?, setting("FIRST_SEED", 0)?);
    let (size, mut wins, mut guesses) = (Size::new(16, 30)?, 0, Vec::new());
    for seed in first..first + games {
        let field = Field::with_count(size, 99, &[CORNER], &mut Pcg32::seed_from_u64(seed))?;
        wins += u32::from(play(&field, &mut guesses)?);
    }

    let rate = f64::from(wins) / games as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
    let (rate, margin) = (100.0 * rate, 100.0 * margin);
    println!("Expert games won: {wins} of {games}, {rate:.2}% ± {margin:.2} (95% confidence)");
    let mean = guesses.iter().sum::<Duration>() / guesses.len().max(1) as u32;
    println!("{} guesses, of {mean:.2?} on average", guesses.len());
    Ok(())
}

/// Tells whether the game is won, and notes how long each guess took.
fn play(field: &Field, guesses: &mut Vec<Duration>) -> Result<bool, SolveError> {
    let size = field.size();
    let mut open = vec![vec![false; size.cols()]; size.rows()];
    let (mut moves, mut left) = (vec![CORNER], size.area() - field.mine_count());
    loop {
        while let Some(cell) = moves.pop() {
            if field.has_mine(cell) {
                return Ok(false);
            }
            if !std::mem::replace(&mut open[cell.row][cell.col], true) {
                left -= 1;
                if field.mines_around(cell) == 0 {
                    moves.extend(size.around(cell));
                }
            }
        }
        if left == 0 {
            return Ok(true);
        }
        let position = Position::of(field, |cell| open[cell.row][cell.col]);
        let odds = position.odds()?;
        moves.extend(size.cells().filter(|&cell| odds.at(cell) == Some(0.0)));
        if moves.is_empty() {
            let start = Instant::now();
            moves.push(position.best_move()?);
            guesses.push(start.elapsed());
        }
    }
}

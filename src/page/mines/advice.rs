//! The solver's work for the page. Questions and answers are text, since they cross to a worker.

use rand::Rng;

use super::look::Mark;
use super::narration::{Said, percent, place};
use super::words;
use crate::mines::{
    Cell, Deduction, Face, Field, Game, Hint, Level, Line, Mines, Position, Rule, SolveError,
    Verdict, needs_no_guess,
};
use crate::page::lang::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// A no-guess field that starts at the cell.
    Deal,
    /// Whether logic clears a given field from the cell.
    Proof,
    Hint,
    /// On the fatal dig at the cell.
    Verdict,
    Odds,
}

#[derive(Default)]
pub struct Advice {
    pub said: Said,
    /// The cell to act on.
    pub subject: Option<Cell>,
    /// Row by row: a mine as 1, a [`Mark`], or odds in a hundred. Empty if the task failed.
    pub cells: Vec<u8>,
}

/// Hints, verdicts and odds get the visible position alone. `shown` are the mines that earlier
/// hints proved, and `turned` is how the board is shown.
pub fn question(task: Task, game: &Game, cell: Cell, shown: &[Cell], turned: bool) -> String {
    let marked = |cell| game.face(cell) == Face::Flag || shown.contains(&cell);
    let board = match task {
        Task::Deal => game.setup().level.to_line(),
        Task::Proof => game.setup().field.to_text(),
        _ => game.to_mine_text(|cell| if marked(cell) { b'F' } else { b'H' }),
    };
    format!("{}\n{}\n{}\n{board}", task as u8, u8::from(turned), cell.to_word())
}

pub fn answer(question: &str, rng: &mut impl Rng) -> String {
    let Advice { said, subject, cells } = work(question, rng).unwrap_or_default();
    let subject = subject.map(Cell::to_word).unwrap_or_default();
    let cells = String::from_utf8(cells).unwrap_or_default();
    format!("{}\n{}\n{subject}\n{cells}", said.get(Lang::En), said.get(Lang::Fr))
}

impl Advice {
    pub fn read(answer: &str) -> Self {
        let [en, fr, subject, cells] = four_parts(answer);
        let said = Said::new(&|lang| lang.pick(en, fr).into());
        Self { said, subject: Cell::from_word(subject), cells: cells.into() }
    }

    pub fn mark(&self, index: usize) -> Option<Mark> {
        Mark::ALL.get(usize::from(*self.cells.get(index)?).checked_sub(1)?).copied()
    }

    fn marking(
        position: &Position,
        marks: &[(&[Cell], Mark)],
        say: &dyn Fn(Lang) -> String,
    ) -> Self {
        let (size, mut subject) = (position.size(), None);
        let mut cells = vec![0; size.area()];
        for &(marked, mark) in marks {
            marked.iter().for_each(|&cell| cells[size.index(cell)] = mark as u8);
            subject = subject.or(marked.first().copied());
        }
        Self { said: Said::new(say), subject, cells }
    }

    pub fn of_cells(cells: Vec<u8>) -> Self {
        Self { cells, ..Self::default() }
    }
}

fn four_parts(text: &str) -> [&str; 4] {
    let mut parts = text.splitn(4, '\n');
    [(); 4].map(|()| parts.next().unwrap_or_default())
}

fn work(question: &str, rng: &mut impl Rng) -> Option<Advice> {
    let [task, turned, cell, board] = four_parts(question);
    let (cell, turned) = (Cell::from_word(cell)?, turned == "1");
    let tasks = [Task::Deal, Task::Proof, Task::Hint, Task::Verdict, Task::Odds];
    let advice = match tasks.get(task.parse::<usize>().ok()?)? {
        Task::Deal => return deal(Level::from_line(board)?, cell, rng),
        Task::Proof => {
            let proved = needs_no_guess(&board.parse().ok()?, cell);
            return proved.then(|| Advice::of_cells(vec![1]));
        }
        Task::Hint => hint(&board.parse().ok()?, board, turned),
        Task::Verdict => verdict(&board.parse().ok()?, cell, turned),
        Task::Odds => odds(&board.parse().ok()?),
    };
    let too_hard = |_| Advice { said: Said::new(&words::too_hard), ..Advice::default() };
    Some(advice.unwrap_or_else(too_hard))
}

fn deal(Level { size, mines }: Level, start: Cell, rng: &mut impl Rng) -> Option<Advice> {
    let Mines::Count(mines) = mines else { return None };
    let field = Field::no_guess(size, mines, start, rng).ok()?;
    let cells = size.cells().map(|cell| field.has_mine(cell).into()).collect();
    Some(Advice { subject: Some(start), ..Advice::of_cells(cells) })
}

fn odds(position: &Position) -> Result<Advice, SolveError> {
    let cells = position.odds()?.cells.iter().map(|odds| percent(odds.unwrap_or(0.0))).collect();
    Ok(Advice::of_cells(cells))
}

fn hint(position: &Position, text: &str, turned: bool) -> Result<Advice, SolveError> {
    let letters = text.split('\n').skip(1).flat_map(str::bytes);
    let cells = position.size().cells().zip(letters);
    let marked: Vec<Cell> = cells.filter(|(_, letter)| *letter == b'F').map(|(c, _)| c).collect();
    let (cell, why, verdict): (_, _, fn(Lang, String) -> String) = match position.hint(&marked)? {
        Hint::Guess { cell, odds } => {
            let say = |lang| words::guess(lang, place(lang, cell, turned), percent(odds));
            return Ok(Advice::marking(position, &[(&[cell], Mark::Guess)], &say));
        }
        Hint::WrongFlag { cell, why } => (cell, why, words::wrong_flag_at),
        Hint::Certain(why) => match why.safe.first() {
            Some(&cell) => (cell, why, words::safe_at),
            None => (*why.mines.first().ok_or(SolveError::Cleared)?, why, words::mine_at),
        },
    };
    let marks: [(&[Cell], _); 4] = [
        (&why.safe, Mark::Safe),
        (&why.mines, Mark::Mine),
        (&why.known, Mark::Mine),
        (&why.numbers, Mark::Lit),
    ];
    let say = |lang| {
        let reason = reason(lang, position, &why, turned);
        format!("{} {reason}", verdict(lang, place(lang, cell, turned)))
    };
    Ok(Advice { subject: Some(cell), ..Advice::marking(position, &marks, &say) })
}

fn reason(lang: Lang, position: &Position, why: &Deduction, turned: bool) -> String {
    let number = |k: usize| {
        let cell = why.numbers[k];
        words::number_at(lang, position.clue(cell).unwrap_or(0), place(lang, cell, turned))
    };
    match (why.rule, why.mines.len()) {
        (Rule::Number, 0) => words::number_is_full(lang, number(0)),
        (Rule::Number, _) => words::number_needs_all(lang, number(0)),
        (Rule::Pair, 0) => words::pair_shares(lang, number(0), number(1)),
        (Rule::Pair, more) => {
            let rest = if why.safe.is_empty() { String::new() } else { words::pair_rest(lang) };
            words::pair_differs(lang, number(0), more, number(1), rest)
        }
        (Rule::Group, _) => words::group(lang, why.numbers.len()),
        (Rule::MineCount { left: 0 }, _) => words::all_found(lang),
        (Rule::MineCount { left }, _) => words::by_count(lang, left),
    }
}

fn verdict(position: &Position, fatal: Cell, turned: bool) -> Result<Advice, SolveError> {
    let verdict = position.verdict(fatal)?;
    let (better, mark) = match verdict {
        Verdict::Forced { safest, .. } => (Some(safest).filter(|&cell| cell != fatal), Mark::Guess),
        Verdict::Mistake { safe, .. } => (safe, Mark::Safe),
    };
    let say = |lang| match (verdict, better.map(|cell| place(lang, cell, turned))) {
        (Verdict::Forced { odds, .. }, None) => words::forced_best(lang, percent(odds)),
        (Verdict::Forced { odds, lowest, .. }, Some(place)) => {
            words::forced(lang, percent(odds), place, percent(lowest))
        }
        (Verdict::Mistake { odds, .. }, Some(place)) => words::mistake(lang, percent(odds), place),
        (Verdict::Mistake { .. }, None) => words::certain_mine(lang),
    };
    Ok(Advice::marking(position, &[(better.as_slice(), mark)], &say))
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;

    use super::*;
    use crate::mines::Action;
    use crate::mines::testing::{dig, flag, played};

    fn ask(task: Task, field: &str, actions: &[Action]) -> Advice {
        let game = played(field, actions);
        let cell = game.fatal().unwrap_or(Cell::new(0, 0));
        Advice::read(&answer(&question(task, &game, cell, &[], false), &mut Pcg32::new(1, 1)))
    }

    #[track_caller]
    fn check(task: Task, field: &str, actions: &[Action], expected: &str) {
        let said = ask(task, field, actions).said;
        assert!(said.get(Lang::En).contains(expected), "{}", said.get(Lang::En));
    }

    #[test]
    fn a_hint_gives_the_cell_and_the_reason() {
        let hint =
            |field, actions: &[Action], expected| check(Task::Hint, field, actions, expected);
        hint("..*.*.", &[dig(0, 0)], "Mine: row 1, column 3. The 1 (row 1, column 2) has just");
        hint(".*..*", &[dig(0, 0), dig(0, 2), flag(0, 1)], "Safe: row 1, column 4. The 1 (row");
        hint(
            ".*..*",
            &[dig(0, 0), dig(0, 2), flag(0, 1), flag(0, 3)],
            "Wrong flag: row 1, column 4.",
        );
        hint("*...", &[dig(0, 1)], "Safe: row 1, column 4. Count the mines: only 1 is left");
        let bottom = [dig(1, 0), dig(1, 1), dig(1, 2)];
        hint("*.*\n...", &bottom, "The 2 (row 2, column 2) needs 1 more mine than the 1 (row 2,");
        hint(".*..*\n.....", &bottom[..2], "The mines that the 1 (row 2, column 1) still needs");
        hint("*..", &[dig(0, 1)], "Nothing is certain");
        let advice = ask(Task::Hint, "..*.*.", &[dig(0, 0)]);
        assert_eq!([0, 1, 2].map(|k| advice.mark(k)), [None, Some(Mark::Lit), Some(Mark::Mine)]);
    }

    #[test]
    fn a_verdict_tells_a_guess_from_a_mistake() {
        let lost = [dig(0, 1), dig(0, 0)];
        check(Task::Verdict, "*..", &lost, "forced guess, and no cell was safer: the risk was 50%");
        check(Task::Verdict, "*.....*", &lost, "the risk was 50%, against 25% at row 1, column 4");
        check(Task::Verdict, "*...", &lost, "A mistake: the risk was 50%, and row 1, column 4 was");
    }

    #[test]
    fn the_solver_is_never_told_the_layout() {
        for task in [Task::Hint, Task::Verdict, Task::Odds] {
            let asked =
                |field| question(task, &played(field, &[dig(0, 1)]), Cell::new(0, 0), &[], true);
            assert_eq!(asked("*..."), asked("..*."));
        }
        assert_eq!(ask(Task::Odds, "*...", &[dig(0, 1)]).cells, [50, 0, 50, 0]);
    }

    #[test]
    fn a_board_is_no_guess_only_if_it_is_proved() {
        assert_eq!(ask(Task::Proof, "..*.", &[]).cells, [1]);
        assert!(ask(Task::Proof, "...*\n....", &[]).cells.is_empty());
        assert_eq!(ask(Task::Deal, "..*", &[]).cells, [0, 0, 1]);
        assert!(ask(Task::Deal, "..*\n...", &[]).cells.is_empty());
    }
}

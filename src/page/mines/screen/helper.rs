//! The solver at the player's side: hints, odds, verdicts, and playing on.

use gloo_timers::callback::Timeout;

use super::Minesweeper;
use crate::mines::{Action, Cell, Face, Game, Origin, State, solver_takes};
use crate::page::browser::worker::Worker;
use crate::page::mines::advice::{self, Advice, Task};
use crate::page::mines::look::Mark;
use crate::page::mines::narration::{self, Said};
use crate::page::mines::words;

/// How long each step of the solver's play stays in view.
const STEP_MS: u32 = 500;

pub struct Helper {
    worker: Worker,
    /// One task runs at a time, since cancelling one would cost its thread.
    queue: Vec<Task>,
    /// With whether a move has been played since it was asked.
    running: Option<(Task, bool)>,

    /// Whether logic clears a given board from its start.
    pub proved: bool,
    /// The hint or the verdict in view.
    pub advice: Advice,
    /// The mines that hints have shown, so that a player who plants no flag gets further.
    shown: Vec<Cell>,
    /// While the overlay is on.
    pub odds: Option<Vec<u8>>,
    pub watching: bool,
    step: Option<Timeout>,
}

impl Helper {
    pub fn new() -> Self {
        let worker = Worker::new("mines");
        // The thread starts now, so that the first click need not wait for it.
        worker.ask(String::new(), std::rc::Rc::new(drop));
        Self::with(worker)
    }

    fn with(worker: Worker) -> Self {
        Self {
            worker,
            queue: Vec::new(),
            running: None,
            proved: false,
            advice: Advice::default(),
            shown: Vec::new(),
            odds: None,
            watching: false,
            step: None,
        }
    }

    pub fn stop_watching(&mut self) {
        (self.watching, self.step) = (false, None);
    }

    /// A hint's marks stay while the player works through them.
    pub fn moved(&mut self, game: &Game, action: Action) {
        let size = game.size();
        let marked = |cell| self.advice.mark(size.index(cell)).is_some();
        let stays = game.state() == State::Playing
            && action.cell().is_some_and(marked)
            && size.cells().any(|cell| marked(cell) && game.face(cell) == Face::Hidden);
        let cells = if stays { std::mem::take(&mut self.advice.cells) } else { Vec::new() };
        self.advice = Advice::of_cells(cells);
        self.queue.retain(|task| !matches!(task, Task::Hint | Task::Verdict));
        self.running = self.running.map(|(task, _)| (task, true));
    }
}

/// What the player asks for.
impl Minesweeper {
    pub(super) fn hint(&mut self) {
        self.helper.stop_watching();
        if self.game.state() == State::Ready {
            let turned = self.camera.is_turned();
            self.tell(Said::new(&|lang| narration::invitation(lang, &self.game, turned)));
        } else if !self.game.is_over() && self.accept_help() {
            self.ask(Task::Hint);
        }
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.helper.odds.take().is_some() {
            self.helper.advice.said = Said::default();
        } else if self.accept_help() {
            self.helper.odds = Some(Vec::new());
            if !self.game.is_over() {
                self.tell(Said::new(&words::odds_shown));
            }
        }
        self.consult_again();
    }

    /// Starts from the position in view: in a lost game, the one before the fatal dig.
    pub(super) fn watch(&mut self) {
        if !self.shown().is_over() && self.replay.is_some() {
            self.retry_from(self.shown().moves().len());
        }
        self.stop();
        if self.game.state() != State::Won && self.accept_help() {
            self.play(Action::Undo);
            self.helper.watching = true;
            self.step();
        }
    }

    fn accept_help(&mut self) -> bool {
        let possible = solver_takes(self.game.size());
        if possible {
            self.play(Action::Help);
        } else {
            self.tell(Said::new(&words::solver_limit));
        }
        possible
    }

    pub(super) fn tell(&mut self, said: Said) {
        (self.helper.advice.said, self.hushed) = (said, false);
    }

    /// Plays what the hint in view has marked, and asks for the next.
    fn step(&mut self) {
        let (advice, size) = (std::mem::take(&mut self.helper.advice), self.game.size());
        let mut dig = Vec::new();
        for cell in size.cells() {
            match advice.mark(size.index(cell)) {
                Some(Mark::Safe | Mark::Guess) => dig.push(cell),
                Some(Mark::Mine) if self.game.face(cell) == Face::Hidden => {
                    self.play(Action::Flag(cell));
                }
                _ => {}
            }
        }
        if self.game.state() == State::Ready && self.dealer.held.is_empty() {
            dig.push(self.game.setup().start.unwrap_or(self.cursor));
        }
        for cell in dig {
            if self.game.face(cell) == Face::Flag {
                self.play(Action::Flag(cell));
            }
            if self.game.face(cell) == Face::Hidden {
                self.play(Action::Dig(cell));
            }
        }
        match self.game.state() {
            State::Ready => self.helper.step = Some(self.host.after(STEP_MS, Self::step)),
            State::Playing => self.ask(Task::Hint),
            State::Won | State::Lost => self.helper.stop_watching(),
        }
    }
}

/// Talking to the worker.
impl Minesweeper {
    /// Forgets the previous game.
    pub(super) fn reset_helper(&mut self) {
        if self.helper.running.is_some() {
            self.helper.worker.cancel();
        }
        let worker = std::mem::replace(&mut self.helper.worker, Worker::new(""));
        self.helper = Helper::with(worker);
        let setup = self.game.setup();
        if setup.origin == Origin::Given && setup.start.is_some() && solver_takes(self.game.size())
        {
            self.ask(Task::Proof);
        }
    }

    /// Asks for what follows the position by itself.
    pub(super) fn consult_again(&mut self) {
        if self.game.state() == State::Lost && solver_takes(self.game.size()) {
            self.ask(Task::Verdict);
        }
        if self.helper.odds.is_some() && self.game.is_dealt() {
            self.ask(Task::Odds);
        }
    }

    pub(super) fn ask(&mut self, task: Task) {
        if !self.helper.queue.contains(&task) {
            self.helper.queue.push(task);
        }
        self.ask_next();
    }

    fn ask_next(&mut self) {
        let (helper, game) = (&mut self.helper, &self.game);
        helper.queue.retain(|&task| task != Task::Deal || !game.is_dealt());
        if helper.running.is_some() || helper.queue.is_empty() {
            return;
        }
        let task = helper.queue.remove(0);
        let cell = match task {
            Task::Deal => self.dealer.start,
            Task::Verdict => game.fatal(),
            _ => game.setup().start,
        };
        let (cell, turned) = (cell.unwrap_or(self.cursor), self.camera.is_turned());
        helper.running = Some((task, false));
        let question = advice::question(task, game, cell, &helper.shown, turned);
        helper
            .worker
            .ask(question, self.host.callback(|screen, text: String| screen.answered(&text)));
    }

    fn answered(&mut self, answer: &str) {
        let advice = Advice::read(answer);
        match self.helper.running.take() {
            Some((Task::Deal, _)) => self.receive_field(advice),
            Some((Task::Proof, _)) => self.helper.proved = !advice.cells.is_empty(),
            Some((Task::Odds, _)) if self.helper.odds.is_some() => {
                if advice.cells.is_empty() {
                    self.tell(advice.said);
                }
                self.helper.odds = Some(advice.cells);
            }
            Some((Task::Hint, false)) => self.hinted(advice),
            Some((Task::Verdict, false)) => self.helper.advice = advice,
            _ => {}
        }
        self.ask_next();
    }

    fn hinted(&mut self, advice: Advice) {
        let (helper, size) = (&mut self.helper, self.game.size());
        helper.shown.retain(|&cell| self.game.face(cell) == Face::Hidden);
        for cell in size.cells().filter(|&cell| advice.mark(size.index(cell)) == Some(Mark::Mine)) {
            if self.game.face(cell) == Face::Hidden && !helper.shown.contains(&cell) {
                helper.shown.push(cell);
            }
        }
        helper.watching &= advice.subject.is_some();
        if helper.watching {
            helper.step = Some(self.host.after(STEP_MS, Self::step));
        }
        self.cursor = advice.subject.unwrap_or(self.cursor);
        self.camera.reveal(self.cursor);
        self.grid.follow(!helper.watching);
        (helper.advice, self.hushed) = (advice, false);
        self.speak(String::new());
    }
}

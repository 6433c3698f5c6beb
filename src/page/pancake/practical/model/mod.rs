//! The state of the practical, and every decision that it makes.

pub mod bench;
pub mod class;
mod command;
mod draft;
pub mod editor;
mod examination;
pub mod film;
pub mod interpreter;
pub mod results;
mod stack_field;
pub mod status;
#[cfg(test)]
mod tests;

use self::bench::Bench;
use self::class::{MAX_FILES, PickedFile};
pub use self::command::{Command, FileCommand, Pane, Purpose, TeacherCommand, ViewEffect};
use self::draft::DraftCommand;
use self::editor::{Editor, Guest, Notice};
use self::interpreter::Author;
use self::stack_field::StackField;
use super::marking::Report;
use super::source::Source;
use super::words;
use crate::page::lang::Lang;
use crate::page::model::{self, Model, PageEvent, Redraw};
use crate::page::pancake::model::link;
use crate::page::pancake::model::sharing::Sharing;
use crate::page::route::Route;

type Context = model::Context<Practical>;

pub struct Practical {
    editor: Editor,
    bench: Bench,
    stack: StackField,
    sharing: Sharing,
    pane: Pane,
    purpose: Purpose,
    /// Whether a pupils' link led here, which offers none of the teacher's tools.
    is_for_pupil: bool,
}

impl Model for Practical {
    type Command = Command;
    type ViewEffect = ViewEffect;

    fn new(cx: &mut Context) -> Self {
        Self {
            editor: Editor::load(cx),
            bench: Bench::default(),
            stack: StackField::default(),
            sharing: Sharing::default(),
            pane: Pane::default(),
            purpose: Purpose::default(),
            is_for_pupil: false,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Redraw {
        match command {
            Command::Page(event) => self.follow_page(event, cx),
            Command::Edit(text) => {
                self.editor.edit(&text, cx);
                self.bench.pause_film(cx);
            }
            Command::Test => {
                self.pane = Pane::Results;
                self.bench.test(self.editor.source(cx.env.lang), cx);
            }
            Command::Animate if self.stack.error().is_some() => cx.tell_view(ViewEffect::ShowStack),
            Command::Animate => {
                self.pane = Pane::Results;
                self.bench.animate(self.editor.source(cx.env.lang), self.stack.stack(), cx);
                cx.tell_view(ViewEffect::CloseDialogs);
            }
            Command::Stop => self.bench.stop(cx),
            Command::StartPython => self.bench.start_python(cx),
            Command::Select(topic) => self.bench.select(topic, cx),
            Command::ShowPane(pane) => self.pane = pane,
            Command::Film(command) => self.bench.move_film(command, cx),
            Command::TypeStack(text) => self.stack.set_text(text),
            Command::ShuffleStack => self.stack.shuffle(&mut cx.rng),
            Command::File(command) => self.use_file(command, cx),
            Command::Teacher(_) | Command::Sharing(_) if self.is_for_pupil => {}
            Command::Teacher(command) => self.teach(command, cx),
            Command::Sharing(command) => self.sharing.update(command, ViewEffect::ShowLink, cx),
            Command::Interpreter(event) => self.bench.hear(event, cx),
            Command::Draft(command) => self.editor.draft.update(command, cx),
        }
        Redraw::Everything
    }
}

impl Practical {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn bench(&self) -> &Bench {
        &self.bench
    }

    pub fn stack(&self) -> &StackField {
        &self.stack
    }

    pub fn pane(&self) -> Pane {
        self.pane
    }

    pub fn is_for_pupil(&self) -> bool {
        self.is_for_pupil
    }

    pub fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    pub fn shared_link(&self) -> String {
        self.sharing.audience().mark(&link::to_practical(self.stack.stack()))
    }

    /// The way back to the lesson.
    pub fn lesson_link(&self) -> &'static str {
        if self.is_for_pupil { "#/pancakes?pupil=1" } else { "#/pancakes" }
    }

    /// Whether the program has changed since the results were found.
    pub fn is_stale(&self, lang: Lang) -> bool {
        self.bench.results().source.as_ref().is_some_and(|run| *run != self.editor.source(lang))
    }

    /// The line to highlight in the editor, and whether it is at fault.
    pub fn marked_line(&self, lang: Lang) -> Option<(u32, bool)> {
        self.bench.results().marked_line(lang).filter(|_| !self.is_stale(lang))
    }

    fn follow_page(&mut self, event: PageEvent, cx: &mut Context) {
        match event {
            PageEvent::Entered(route) => self.enter(&route, cx),
            PageEvent::Left | PageEvent::Hidden | PageEvent::Closing => {
                self.editor.draft.flush(cx);
                self.bench.pause_film(cx);
            }
            PageEvent::Shown => self.editor.draft.update(DraftCommand::Doubt, cx),
            PageEvent::StorageClosed => self.editor.draft.store_again(cx),
        }
    }

    fn enter(&mut self, route: &Route, cx: &mut Context) {
        self.is_for_pupil = route.is_for_pupils();
        if self.is_for_pupil && self.editor.author() != Author::Own {
            self.show(None, None, cx);
        }
        if let Some(stack) = route.param("stack") {
            self.stack.set_text(stack.to_owned());
        }
        self.bench.start_python(cx);
    }

    fn use_file(&mut self, command: FileCommand, cx: &mut Context) {
        match command {
            FileCommand::Pick(purpose) => {
                self.purpose = purpose;
                cx.tell_view(ViewEffect::PickFiles);
            }
            FileCommand::Picked(files) => return self.open(files, cx),
            FileCommand::PickedTooMany => self.editor.tell(Notice::TooManyFiles(MAX_FILES)),
            FileCommand::Download => self.editor.download(cx),
            FileCommand::StartAgain => {
                self.replace(Source::blank(cx.env.lang), Notice::StartedAgain, cx);
            }
            FileCommand::UndoReplacement => self.editor.undo_replacement(cx),
            FileCommand::ShowOwnProgram => self.show(None, None, cx),
        }
        cx.tell_view(ViewEffect::CloseDialogs);
    }

    fn open(&mut self, files: Vec<PickedFile>, cx: &mut Context) {
        let is_class = std::mem::take(&mut self.purpose) == Purpose::Class || files.len() > 1;
        if is_class && !self.is_for_pupil {
            self.bench.change_class(|class| class.open(files), cx);
            cx.tell_view(ViewEffect::ShowClass);
        } else if let Some(PickedFile { name, text }) = files.into_iter().next() {
            self.pane = Pane::Program;
            match Source::of_file(text) {
                Ok(source) => self.replace(source, Notice::Opened(name), cx),
                Err(error) => self.editor.tell(Notice::Refused(error)),
            }
        }
    }

    fn replace(&mut self, source: Source, notice: Notice, cx: &mut Context) {
        self.pane = Pane::Program;
        self.editor.replace(source, notice, cx);
        self.bench.turn_to(Author::Own, None, cx);
    }

    fn teach(&mut self, command: TeacherCommand, cx: &mut Context) {
        let lang = cx.env.lang;
        match command {
            TeacherCommand::ShowSolution => {
                let (name, source) = (words::solution_file(lang), Source::solution(lang));
                self.show(Some(Guest { author: Author::Solution, name, source }), None, cx);
            }
            TeacherCommand::Project(row) => {
                if let Some(paper) = self.bench.class().papers().get(row) {
                    self.show(paper.guest(), paper.report.clone(), cx);
                }
            }
            TeacherCommand::ResumeClass => {
                self.bench.change_class(|class| class.set_paused(false), cx);
            }
            TeacherCommand::SaveTable => cx.save_file(self.bench.class().csv(lang)),
        }
    }

    /// Shows a guest's program with its report, or the user's own again.
    fn show(&mut self, guest: Option<Guest>, report: Option<Report>, cx: &mut Context) {
        self.pane = Pane::Program;
        self.editor.show(guest);
        let tested = report.map(|report| (self.editor.source(cx.env.lang), report));
        self.bench.turn_to(self.editor.author(), tested, cx);
        cx.tell_view(ViewEffect::CloseDialogs);
    }
}

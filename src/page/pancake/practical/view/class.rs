//! The table of a class's files.

use super::Controls;
use super::verdicts::GradeBadge;
use crate::page::browser::dom::{Dialog, Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::pancake::practical::model::class::{Class, Paper};
use crate::page::pancake::practical::model::results::Topic;
use crate::page::pancake::practical::model::{Command, TeacherCommand};
use crate::page::pancake::practical::words;

elements! {
    pub struct ClassTable {
        dialog: Dialog = ":scope",
        summary: Element = "#class-summary",
        progress: Element = "progress",
        stop: Element = "#stop-class",
        resume: Element = "#resume-class",
        save: Element = "#save-table",
        rows: Rows<Row> = ("tbody", "#paper"),
    }

    struct Row {
        name: Element = ".name",
        refusal: Element = ".error",
        grades: Vec<GradeBadge> = ".grade",
        project: Element = "button",
    }
}

impl ClassTable {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.stop, || Command::Stop);
        controls.on_click(&self.resume, || Command::Teacher(TeacherCommand::ResumeClass));
        controls.on_click(&self.save, || Command::Teacher(TeacherCommand::SaveTable));
        let rows = self.rows.clone();
        controls.on(&*self.rows, "click", move |_, event| {
            let row = rows.index_of(event).filter(|&row| rows.rows()[row].project.holds(event))?;
            Some(Command::Teacher(TeacherCommand::Project(row)))
        });
    }

    pub fn open(&self) {
        self.dialog.open();
    }

    pub fn render(&self, class: &Class, lang: Lang) {
        self.summary.set_text(&class.summary(lang));
        self.progress.set_shown(!class.is_finished());
        self.progress.set_attribute("max", &class.papers().len().to_string());
        self.progress.set_attribute("value", &class.done_count().to_string());
        self.stop.set_shown(!class.is_finished() && !class.is_paused());
        self.resume.set_shown(!class.is_finished() && class.is_paused());
        self.rows.fill(class.papers(), |row, paper| row.show(paper, lang));
    }
}

impl Row {
    fn show(&self, paper: &Paper, lang: Lang) {
        self.name.set_text(&paper.name);
        self.refusal.set_message(paper.refusal(), lang);
        for (badge, topic) in self.grades.iter().zip(Topic::ALL) {
            badge.show(&paper.grade(topic, lang));
        }
        self.project.set_enabled(paper.refusal().is_none());
        self.project.set_attribute("aria-label", &words::project(lang, &paper.name));
    }
}

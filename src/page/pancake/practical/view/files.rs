//! The buttons that open and save files, and the word that says whether the program is stored.

use wasm_bindgen_futures::spawn_local;

use super::Controls;
use crate::page::browser::dom::{Element, elements};
use crate::page::browser::files;
use crate::page::lang::{Lang, Message};
use crate::page::model::{FileError, Saving};
use crate::page::pancake::practical::model::class::{MAX_FILES, PickedFile};
use crate::page::pancake::practical::model::{Command, FileCommand, Practical, Purpose};
use crate::page::pancake::practical::source::Source;
use crate::page::pancake::practical::words;

elements! {
    pub struct Files {
        input: Element = "#files",
        open: Vec<Element> = "[data-open-program]",
        download: Vec<Element> = "[data-download]",
        start_again: Element = "#start-again",
        open_class: Element = "#open-class",
        saving: Element = "#saving",
        not_saved: Element = "#not-saved",
    }
}

impl Files {
    pub fn install(&self, controls: &Controls) {
        for button in &self.open {
            controls.on_click(button, || Command::File(FileCommand::Pick(Purpose::Program)));
        }
        for button in &self.download {
            controls.on_click(button, || Command::File(FileCommand::Download));
        }
        controls.on_click(&self.open_class, || Command::File(FileCommand::Pick(Purpose::Class)));
        controls.on_click(&self.start_again, || Command::File(FileCommand::StartAgain));

        let (input, send) = (self.input.clone(), controls.sender());
        controls.on(&self.input, "change", move |_, _| {
            let (picked, send) = (files::take_picked_files(&input), send.clone());
            if picked.len() > MAX_FILES {
                return Some(Command::File(FileCommand::PickedTooMany));
            }
            if !picked.is_empty() {
                spawn_local(
                    async move { send(Command::File(FileCommand::Picked(read(picked).await))) },
                );
            }
            None
        });
    }

    pub fn render(&self, model: &Practical, lang: Lang) {
        self.input.set_flag("multiple", !model.is_for_pupil());
        let (word, cause) = match model.editor().draft.saving() {
            None => Default::default(),
            Some(Saving::Done) => (words::saved(lang), String::new()),
            Some(Saving::Pending | Saving::Removed) => (words::saving(lang), String::new()),
            Some(Saving::Failed(error)) => {
                (String::new(), words::download_to_keep(lang, error.text(lang)))
            }
        };
        self.saving.set_text(&word);
        self.not_saved.set_text(&cause);
    }

    pub fn pick(&self) {
        self.input.raw().click();
    }
}

async fn read(picked: Vec<web_sys::File>) -> Vec<PickedFile> {
    let mut read = Vec::new();
    for file in picked {
        let name = file.name();
        let is_too_large = file.size() > Source::MAX_FILE_BYTES as f64;
        let text =
            if is_too_large { Err(FileError::TooLarge) } else { files::read_text(file).await };
        read.push(PickedFile { name, text });
    }
    read
}

//! The tiles of the three parts and of the doctests, and the feedback on the chosen one.

use super::Controls;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::Lang;
use crate::page::pancake::practical::model::results::{Focus, Grade, Tone, Topic};
use crate::page::pancake::practical::model::{Command, Practical};

elements! {
    pub struct Verdicts {
        root: Element = ":scope",
        tiles: Rows<Tile> = ("#tiles", "#tile"),
        /// The style sheet stresses every second phrase.
        headline: Rows<Element> = ("#headline", "#phrase"),
        advice: Element = "#advice",
        quote: Element = "#quote",
        printed: Element = "#printed",
        printed_by: Element = "#printed h2",
        output: Element = "#output",
    }

    struct Tile {
        button: Element = ":scope",
        name: Element = "b",
        grade: GradeBadge = ".grade",
    }

    pub struct GradeBadge {
        root: Element = ":scope",
        icon: Element = "use",
        text: Element = "span",
    }
}

impl Verdicts {
    pub fn install(&self, controls: &Controls) {
        for (tile, topic) in self.tiles.resize(Topic::ALL.len()).iter().zip(Topic::ALL) {
            controls.on_click(&tile.button, move || Command::Select(topic));
        }
    }

    pub fn render(&self, model: &Practical, lang: Lang) {
        let results = model.bench().results();
        self.root.set_flag("data-stale", model.is_stale(lang) || model.bench().wait().is_some());
        self.tiles.fill(Topic::ALL, |tile, topic| {
            tile.button.set_pressed(results.focus == Focus::Topic(topic));
            tile.name.set_text(&topic.name(lang));
            tile.grade.show(&topic.grade(results.report.as_ref(), lang));
        });
        let feedback = results.feedback(lang);
        self.headline.fill(feedback.headline.split('*').collect::<Vec<_>>(), Element::set_text);
        self.advice.set_text(&feedback.advice);
        self.quote.set_text(&feedback.quote);
        let output = results.output(lang);
        self.printed.set_shown(!output.is_empty());
        self.printed_by.set_text(&results.output_title(lang));
        self.output.set_text(&output);
    }
}

impl GradeBadge {
    pub fn show(&self, grade: &Grade) {
        self.root.set_attribute("data-tone", &grade.tone.to_string());
        self.icon
            .set_attribute("href", if grade.tone == Tone::Good { "#i-check" } else { "#i-close" });
        self.text.set_text(&grade.text);
    }
}

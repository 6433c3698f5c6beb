//! The dialog in which a stack is typed or picked, and previewed.

use strum::EnumString;

use super::scene::Scene;
use super::setup::{Setup, joined, on_plate};
use super::{Context, ViewEffect};
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::{Lang, Message};
use crate::page::pancake::words;
use crate::pancake::{MAX_PANCAKES, StackError, Variant, hardest_stack, parse_stack, stacks};

pub struct Chooser {
    variant: Variant,
    sizes: String,
    /// What `sizes` reads as.
    stack: Result<Vec<i32>, StackError>,
    count: String,
    count_error: Option<CountError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChooserCommand {
    TypeSizes(String),
    TypeCount(String),
    Pick(Preset),
    Submit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChooserEffect {
    Open,
    Close,
    FocusSizes,
    FocusCount,
}

/// A ready-made stack. All but the exercise's two have as many pancakes as the user has typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Tab,
    A,
    Random,
    Sorted,
    Reversed,
    Worst,
    Hardest,
}

/// Why no stack of the typed number of pancakes can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountError {
    Number(NumberError),
    HardestUnknown,
}

impl Chooser {
    pub fn of(setup: &Setup) -> Self {
        Self {
            variant: setup.variant(),
            sizes: joined(&setup.stack, " "),
            stack: Ok(setup.stack.clone()),
            count: setup.stack.len().to_string(),
            count_error: None,
        }
    }

    /// Returns the stack, once the user has settled on one.
    pub fn update(&mut self, command: ChooserCommand, cx: &mut Context) -> Option<Vec<i32>> {
        match command {
            ChooserCommand::TypeSizes(text) => self.set_sizes(text),
            ChooserCommand::TypeCount(text) => {
                self.count = text;
                self.pick(Preset::Random, cx);
            }
            ChooserCommand::Pick(preset) => self.pick(preset, cx),
            ChooserCommand::Submit => return self.submit(cx),
        }
        None
    }

    pub fn sizes(&self) -> &str {
        &self.sizes
    }

    pub fn stack(&self) -> Result<&[i32], &StackError> {
        self.stack.as_deref()
    }

    pub fn count(&self) -> &str {
        &self.count
    }

    pub fn count_error(&self) -> Option<&CountError> {
        self.count_error.as_ref()
    }

    pub fn preview(&self) -> Option<Scene> {
        let stack = on_plate(self.stack().ok()?, self.variant);
        Some(Scene { variant: self.variant, ..Scene::of(stack) })
    }

    fn set_sizes(&mut self, text: String) {
        self.stack = parse_stack(&text);
        self.sizes = text;
        self.count_error = None;
    }

    fn pick(&mut self, preset: Preset, cx: &mut Context) {
        match self.make(preset, cx) {
            Ok(stack) => self.set_sizes(joined(&stack, " ")),
            Err(error) => self.count_error = Some(error),
        }
    }

    fn make(&self, preset: Preset, cx: &mut Context) -> Result<Vec<i32>, CountError> {
        let count = whole_number(cx.env.lang, &self.count, 1..=MAX_PANCAKES as u32)
            .map(|count| count as usize)
            .map_err(CountError::Number);
        Ok(match preset {
            Preset::Tab => stacks::TAB.to_vec(),
            Preset::A => stacks::A.to_vec(),
            Preset::Random => stacks::reshuffled(&stacks::sorted(count?), &mut cx.rng),
            Preset::Sorted => stacks::sorted(count?),
            Preset::Reversed => stacks::sorted(count?).into_iter().rev().collect(),
            Preset::Worst => stacks::worst_case(count?),
            Preset::Hardest => {
                hardest_stack(count?, self.variant).ok_or(CountError::HardestUnknown)?
            }
        })
    }

    fn submit(&self, cx: &mut Context) -> Option<Vec<i32>> {
        let (effect, stack) = match (&self.count_error, &self.stack) {
            (Some(_), _) => (ChooserEffect::FocusCount, None),
            (None, Err(_)) => (ChooserEffect::FocusSizes, None),
            (None, Ok(stack)) => (ChooserEffect::Close, Some(stack.clone())),
        };
        cx.tell_view(ViewEffect::Chooser(effect));
        stack
    }
}

impl Message for CountError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Number(error) => error.text(lang),
            Self::HardestUnknown => words::no_hardest(lang),
        }
    }
}

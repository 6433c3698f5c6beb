//! A list whose rows are copies of a `<template>`.

use std::cell::{Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlTemplateElement};

use super::{Element, Find};

/// A row's elements are looked up once, when it is made. Clones share their rows.
#[derive(Clone)]
pub struct Rows<R> {
    list: Element,
    template: HtmlTemplateElement,
    rows: Rc<RefCell<Vec<R>>>,
}

impl<R: From<Element>> Rows<R> {
    /// Gives the list exactly `count` rows, and returns them to be filled. Rows that are already
    /// there are reused, so that they keep the focus.
    pub fn resize(&self, count: usize) -> Ref<'_, [R]> {
        let list = self.list.raw();
        let present = self.rows.borrow().len();
        for _ in count..present {
            self.rows.borrow_mut().pop();
            if let Some(row) = list.last_element_child() {
                row.remove();
            }
        }
        for _ in present..count {
            let model = self.template.content().first_element_child().unwrap_throw();
            let row = model.clone_node_with_deep(true).unwrap_throw();
            _ = list.append_child(&row);
            self.rows.borrow_mut().push(Element::wrap(row).into());
        }
        self.rows()
    }

    /// Gives the list a row for each item, and fills it.
    pub fn fill<T>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut fill: impl FnMut(&R, T),
    ) {
        let items = items.into_iter();
        for (row, item) in self.resize(items.len()).iter().zip(items) {
            fill(row, item);
        }
    }

    /// The rows as they stand.
    pub fn rows(&self) -> Ref<'_, [R]> {
        Ref::map(self.rows.borrow(), Vec::as_slice)
    }

    /// The place of the row in which `event` happened.
    pub fn index_of(&self, event: &Event) -> Option<usize> {
        self.list.all(":scope > *").position(|row| row.holds(event))
    }
}

impl<R> Find for Rows<R> {
    /// The list, and the template, which may be anywhere in the screen.
    type Selector = (&'static str, &'static str);

    fn find(root: &Element, (list, template): Self::Selector) -> Self {
        let template = root.top().find::<Element>(template).raw().clone().unchecked_into();
        Self { list: root.find(list), template, rows: Rc::default() }
    }
}

impl<R> Deref for Rows<R> {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.list
    }
}

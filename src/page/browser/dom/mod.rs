//! The HTML, as typed elements that a view looks up once. Text only ever enters as text nodes.

mod dialog;
mod element;
mod field;
mod qr_picture;
mod radios;
mod rows;

pub use dialog::Dialog;
pub use element::Element;
pub use field::Field;
pub use qr_picture::QrPicture;
pub use radios::Radios;
pub use rows::Rows;

/// Declares a set of elements, each with its selector. The set is made with `Set::from(root)`, and
/// can itself be a member of another set or a row of [`Rows`].
///
/// ```text
/// elements! {
///     struct Banner {
///         root: Element = ":scope",
///         buttons: Vec<Element> = "button",
///         items: Rows<Element> = ("ul", "#item-template"),
///     }
/// }
/// ```
macro_rules! elements {
    ($(
        $(#[$doc:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_doc:meta])* $field_visibility:vis $field:ident: $kind:ty = $selector:expr,)*
        }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone)]
        $visibility struct $name {
            $($(#[$field_doc])* $field_visibility $field: $kind,)*
        }

        impl From<$crate::page::browser::dom::Element> for $name {
            fn from(root: $crate::page::browser::dom::Element) -> Self {
                Self { $($field: root.find($selector),)* }
            }
        }
    )*};
}
pub(crate) use elements;

/// What [`Element::find`] can look up.
pub trait Find {
    type Selector;

    fn find(root: &Element, selector: Self::Selector) -> Self;
}

/// The first element that matches.
impl<T: From<Element>> Find for T {
    type Selector = &'static str;

    fn find(root: &Element, selector: &'static str) -> Self {
        let found = if selector == ":scope" { Some(root.clone()) } else { root.first(selector) };
        found.unwrap_or_else(|| panic!("the markup has no {selector}")).into()
    }
}

/// Every element that matches.
impl<T: From<Element>> Find for Vec<T> {
    type Selector = &'static str;

    fn find(root: &Element, selector: &'static str) -> Self {
        root.all(selector).map(T::from).collect()
    }
}

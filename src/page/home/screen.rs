use super::words;
use crate::excerpt::excerpt;
use crate::page::browser::settings;
use crate::page::lang::Label;
use crate::page::route::Route;
use crate::page::screen::{Host, Screen};

pub struct Home {
    host: Host<Self>,
    /// The path that led here: empty, unless no screen answers it.
    path: String,
}

impl Screen for Home {
    const MARKUP: &str = include_str!("screen.html");
    const LABELS: &[Label] = words::LABELS;

    fn mount(host: Host<Self>) -> Self {
        Self { host, path: String::new() }
    }

    fn enter(&mut self, route: &Route) {
        self.path = excerpt(&route.path);
    }

    fn show(&mut self) {
        let view = self.host.view();
        view.reveal("#lost", !self.path.is_empty());
        view.text("#lost", &words::no_such_screen(self.host.lang(), &self.path));
        // Each badge names the setting that its activity keeps set while something is in progress.
        for badge in view.all("[data-resume]") {
            badge.reveal(
                "",
                badge.data("data-resume").and_then(|name| settings::get(&name)).is_some(),
            );
        }
    }
}

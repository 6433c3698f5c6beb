//! The dialog that takes a match from another device.

use std::cell::RefCell;
use std::rc::Rc;

use super::popup::PopupDialog;
use crate::page::browser::camera::Camera;
use crate::page::browser::dom::{Element, Field, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::{CameraError, Env, Model};
use crate::page::tennis::passing::{Reading, Receiver, ReceiverCommand, words};

elements! {
    struct Parts {
        video: Element = "video",
        failure: Element = "#camera-failure",
        failure_cause: Element = "#camera-failure p",
        retry: Element = "#camera-failure button",
        advice: Element = "#receiver-advice",
        progress: Rows<Element> = ("#receiver-parts", "#receiver-part"),
        form: Element = "form",
        link: Field = "#receiver-link",
        file: Element = "#receiver-file",
    }
}

pub struct ReceiverDialog {
    dialog: PopupDialog,
    parts: Parts,
    camera: RefCell<Option<Camera>>,
    send: Rc<dyn Fn(ReceiverCommand)>,
}

impl ReceiverDialog {
    pub fn mount<M: Model<Command: From<ReceiverCommand>>>(
        screen: &Element,
        controls: &Controls<M>,
    ) -> Self {
        let close = || ReceiverCommand::Close.into();
        let dialog = PopupDialog::mount(include_str!("receiver.html"), screen, controls, close);
        let parts = Parts::from(dialog.root());
        let link = parts.link.clone();
        controls.on(&parts.form, "submit", move |_, _| {
            Some(ReceiverCommand::Text(link.value()).into())
        });
        controls.on_file(&parts.file, |text| ReceiverCommand::File(text).into());
        controls.on_click(&parts.retry, || ReceiverCommand::RetryCamera.into());
        let send = controls.sender();
        let send = Rc::new(move |command: ReceiverCommand| send(command.into()));
        Self { dialog, parts, camera: RefCell::default(), send }
    }

    pub fn render(&self, receiver: &Receiver, env: &Env) {
        let popup = receiver.popup();
        if self.dialog.render(popup, env.lang, |reading| self.parts.render(reading, env.lang)) {
            self.parts.link.set_value("");
        }
        let is_filming = popup.content().is_some_and(|reading| reading.camera_error.is_none());
        let mut camera = self.camera.borrow_mut();
        if is_filming && env.is_in_view() {
            camera.get_or_insert_with(|| self.start_camera());
        } else {
            *camera = None;
        }
    }

    fn start_camera(&self) -> Camera {
        let (send, last) = (self.send.clone(), RefCell::new(String::new()));
        // A code stays in sight for many pictures, and each command renders the whole screen.
        let on_code = move |text: String| {
            if last.replace(text.clone()) != text {
                send(ReceiverCommand::Text(text));
            }
        };
        let send = self.send.clone();
        let on_failure = move |error| send(ReceiverCommand::CameraFailed(error));
        Camera::start(&self.parts.video, on_code, on_failure)
    }
}

impl Parts {
    fn render(&self, reading: &Reading, lang: Lang) {
        let error = reading.camera_error;
        self.video.set_shown(error.is_none());
        self.failure.set_shown(error.is_some());
        self.failure_cause.set_message(error.as_ref(), lang);
        self.retry.set_shown(error != Some(CameraError::Insecure));

        let progress = reading.parts.progress();
        let read = progress.iter().filter(|&&is_read| is_read).count();
        self.advice.set_shown(error.is_none() || read > 0);
        self.advice.set_text(&match read {
            0 => words::aim(lang),
            _ => words::parts_read(lang, read, progress.len()),
        });
        self.progress.fill(progress, |mark, is_read| mark.set_flag("data-read", is_read));
        self.link.set_error(reading.refusal.as_ref(), lang);
    }
}

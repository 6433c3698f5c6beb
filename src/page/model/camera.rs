//! Why the camera shows nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    /// Browsers give no camera to a page that came over plain http.
    Insecure,
    Refused,
    Missing,
    /// Another app holds it, or it has stopped.
    Failed,
}

/// The start of what a user typed or pasted, short enough for a message to quote.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

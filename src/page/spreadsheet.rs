//! Tables that are saved for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::lang::Lang;

/// `header` holds the titles of the `N` columns, between bars.
///
/// Excel splits on `;` in French and on `,` in English, and takes a file for UTF-8 only after a
/// byte order mark.
pub fn csv<const N: usize>(
    lang: Lang,
    header: &str,
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let write = || -> csv::Result<Vec<u8>> {
        let mut bytes = Vec::from("\u{feff}");
        let mut writer = WriterBuilder::new()
            .delimiter(lang.pick(b',', b';'))
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(&mut bytes);
        writer.write_record(header.split('|'))?;
        for row in rows {
            writer.write_record(row.map(as_text))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    };
    let bytes = write().expect("every row is as long as the header, and memory takes any write");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A leading apostrophe keeps a name such as `=1+1` from running as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

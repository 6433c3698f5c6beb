//! Text from the bytes of a file, as editors and spreadsheets save it.

/// UTF-16 when its byte order mark says so, else UTF-8, else Latin-1 as old Windows editors write.
pub fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| {
            error.as_bytes().iter().map(|&byte| char::from(byte)).collect()
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for bytes in
            [&b"Zo\xc3\xa9"[..], b"Zo\xe9", b"\xff\xfeZ\0o\0\xe9\0", b"\xfe\xff\0Z\0o\0\xe9"]
        {
            assert_eq!(decode(bytes.to_vec()), "Zoé");
        }
    }
}

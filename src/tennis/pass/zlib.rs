//! Compression that starts from the words of a typical match, which halves the code of a slip.
//!
//! A code holds the end of a zlib stream: what follows [`DICTIONARY`]. Both sides know the
//! beginning, and the stream's checksum covers the whole.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::PassError;

/// It is part of the format: with any other, no code that is already printed could be read.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");

const BEST_LEVEL: i32 = 9;
const WINDOW_BITS: i32 = 15;

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    // A short text is better off with deflate's fixed tables than with room spent on its own.
    let [fitted, fixed] = [CompressionStrategy::Default, CompressionStrategy::Fixed]
        .map(|strategy| Stream::after_dictionary(strategy).0.write(bytes, TDEFLFlush::Finish));
    std::cmp::min_by_key(fitted, fixed, Vec::len)
}

/// Stops as soon as the result passes `limit` bytes. What follows the stream's end is ignored.
pub fn unpack(packed: &[u8], limit: usize) -> Result<Vec<u8>, PassError> {
    let (_, mut stream) = Stream::after_dictionary(CompressionStrategy::Default);
    stream.extend(packed);
    match decompress_to_vec_zlib_with_limit(&stream, DICTIONARY.len() + limit) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(PassError::TooLarge),
        Err(_) => Err(PassError::Damaged),
    }
}

struct Stream(Box<CompressorOxide>);

impl Stream {
    /// A stream that has taken in the dictionary, and the whole bytes that it has made of it.
    fn after_dictionary(strategy: CompressionStrategy) -> (Self, Vec<u8>) {
        let flags = create_comp_flags_from_zip_params(BEST_LEVEL, WINDOW_BITS, strategy as i32);
        let mut stream = Self(CompressorOxide::new(flags).into());
        let beginning = stream.write(DICTIONARY, TDEFLFlush::Sync);
        (stream, beginning)
    }

    fn write(&mut self, bytes: &[u8], flush: TDEFLFlush) -> Vec<u8> {
        let mut written = Vec::new();
        compress_to_output(&mut self.0, bytes, flush, |output| {
            written.extend(output);
            true
        });
        written
    }
}

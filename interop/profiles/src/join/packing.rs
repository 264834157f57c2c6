//! Packs texts into bytes, one after another. Each follows its length, which is one byte, or else
//! the byte 255 and a little-endian number of 32 bits.

const LONG: u8 = u8::MAX;

#[inline]
pub fn pack_text(text: &[u8], bytes: &mut Vec<u8>) {
    if text.len() < LONG.into() {
        bytes.push(text.len() as u8);
    } else {
        bytes.push(LONG);
        bytes.extend((text.len() as u32).to_le_bytes());
    }
    bytes.extend_from_slice(text);
}

#[inline]
pub fn unpack_texts(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, after_length) = match *bytes {
            [LONG, a, b, c, d, ref after @ ..] => (u32::from_le_bytes([a, b, c, d]), after),
            [length, ref after @ ..] => (length.into(), after),
            [] => return None,
        };
        let (text, after_text) = after_length.split_at(length as usize);
        bytes = after_text;
        Some(text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_of_any_length_come_back() {
        let texts = [0, 1, 254, 255, 256, 70_000, 0].map(|length| vec![LONG; length]);
        let mut bytes = Vec::new();
        texts.iter().for_each(|text| pack_text(text, &mut bytes));
        assert!(unpack_texts(&bytes).eq(&texts));
    }
}

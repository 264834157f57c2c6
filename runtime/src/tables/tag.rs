//! One-byte hashes of names, which make a table quick to search.
//!
//! A search scans the tags, and compares only the names whose tag fits. A hash table would be a
//! little faster, but one added row would change its cells all over the generated file.

/// Returns a hash of a name that ignores letter case. The generator's output depends on it.
#[inline]
pub fn hash(name: &[u8]) -> u64 {
    /// Setting this bit in each byte makes every letter lower case.
    const LOWER_CASE: u64 = 0x2020_2020_2020_2020;
    let mix = |state: u64, word: u64| {
        let product = (state ^ (word | LOWER_CASE)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let (words, remainder) = name.as_chunks::<8>();
    let state = words.iter().fold(0, |state, &word| mix(state, u64::from_le_bytes(word)));
    let last_word = match name.last_chunk::<8>() {
        Some(&word) => u64::from_le_bytes(word),
        None => remainder.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    mix(state, last_word)
}

/// Returns the tag of a name: the best-mixed byte of its hash.
#[inline]
pub fn of(name: &[u8]) -> u8 {
    (hash(name) >> 56) as u8
}

/// Returns the position of the first of `tags` that equals `tag`. It tests eight at a time.
#[inline]
pub(super) fn first_position(tags: &[u8], tag: u8) -> Option<usize> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let (words, remainder) = tags.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let differences = u64::from_le_bytes(word) ^ (ONES * u64::from(tag));
        // The lowest bit that this leaves is the top bit of the first byte that is zero.
        let equal_bytes = differences.wrapping_sub(ONES) & !differences & ONES << 7;
        if equal_bytes != 0 {
            return Some(index * 8 + equal_bytes.trailing_zeros() as usize / 8);
        }
    }
    let in_remainder = remainder.iter().position(|&other| other == tag)?;
    Some(words.len() * 8 + in_remainder)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tag_is_found_at_every_place_among_its_neighbours() {
        for tag in 0..=u8::MAX {
            for other in [tag.wrapping_sub(1), tag.wrapping_add(1), tag ^ 0x80, !tag] {
                assert_eq!(super::first_position(&[other; 19], tag), None);
                for place in 0..19 {
                    let mut tags = [other; 19];
                    (tags[place], tags[18]) = (tag, tag);
                    assert_eq!(super::first_position(&tags, tag), Some(place));
                }
            }
        }
    }
}

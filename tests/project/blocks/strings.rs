//! String algorithms, against comparing the suffixes themselves.

use crate::refusal::assert_refused;
use crate::strings::{lcp_array, suffix_array, z_function};
use crate::support::Random;

fn compare(text: &[u8]) {
    let shared = |first: usize, second: usize| {
        let mut lengths = 0..=text.len() - first;
        lengths.rfind(|&length| text[second..].starts_with(&text[first..][..length])).unwrap()
    };
    assert_eq!(z_function(text), Vec::from_iter((0..text.len()).map(|start| shared(0, start))));
    let mut sorted: Vec<usize> = (0..text.len()).collect();
    sorted.sort_by_key(|&start| &text[start..]);
    assert_eq!(suffix_array(text), sorted, "{text:?}");
    let wide: Vec<i64> = text.iter().map(|&byte| (i64::from(byte) - 128) << 56).collect();
    assert_eq!(suffix_array(&wide), sorted, "{text:?}");
    let lengths: Vec<usize> = sorted.windows(2).map(|pair| shared(pair[0], pair[1])).collect();
    assert_eq!(lcp_array(text, &sorted), lengths);
}

#[test]
fn every_short_text_of_three_letters() {
    for length in 0..=9 {
        for code in 0..3_usize.pow(length) {
            let letter = |place| [0, 1, 255][code / 3_usize.pow(place) % 3];
            compare(&Vec::from_iter((0..length).map(letter)));
        }
    }
}

#[test]
fn random_and_nearly_periodic_texts() {
    let mut random = Random(1);
    for _ in 0..1000 {
        let alphabet = random.pick(&[2, 3, 256]);
        let mut text = Vec::new();
        while text.len() < 80 {
            text.push(random.below(alphabet) as u8);
            text.extend_from_within(random.below(text.len() + 1)..);
        }
        compare(&text);
    }
}

#[test]
fn fibonacci_words_which_recurse_deepest() {
    let mut word = b"ab".to_vec();
    let mut previous_length = 1;
    while word.len() < 900 {
        let length = word.len();
        word.extend_from_within(..previous_length);
        previous_length = length;
        compare(&word);
    }
}

#[test]
fn a_million_equal_letters() {
    let text = vec![b'a'; 1_000_000];
    let suffixes = suffix_array(&text);
    assert!(suffixes.iter().copied().eq((0..1_000_000).rev()));
    assert!(lcp_array(&text, &suffixes).into_iter().eq(1..1_000_000));
    assert!(z_function(&text).into_iter().eq((1..=1_000_000).rev()));
}

#[test]
fn broken_constraints() {
    assert_refused("not this text's", || lcp_array(b"ab", &[0]));
    assert_refused("not this text's", || lcp_array(b"ab", &[0, 2]));
}

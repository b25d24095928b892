// It looks for each new island from the first cell again.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (height, width) = (words.len() - 2, words[2].len());
    let mut cells = words[2..].concat().into_bytes();
    let mut count = 0;
    while let Some(start) = cells.iter().position(|&cell| cell == b'#') {
        count += 1;
        let mut stack = vec![(start / width, start % width)];
        while let Some((r, c)) = stack.pop() {
            if r < height && c < width && cells[r * width + c] == b'#' {
                cells[r * width + c] = b'.';
                stack.extend([
                    (r + 1, c),
                    (r, c + 1),
                    (r.wrapping_sub(1), c),
                    (r, c.wrapping_sub(1)),
                ]);
            }
        }
    }
    println!("{count}");
}

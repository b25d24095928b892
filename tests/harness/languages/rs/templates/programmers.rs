// Give it the statement's parameters and result.
fn solution(numbers: Vec<i32>) -> i32 {
    numbers.len() as i32
}

// Give it the solution's parameters and result. Follow the rules slowly, and share no idea with it.
fn solution(numbers: Vec<i32>) -> i32 {
    panic!("the brute force is not written yet")
}

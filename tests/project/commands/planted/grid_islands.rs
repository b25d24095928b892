//! Islands as the land cells with no land above or to the left. One line is safe; `.#` over `##` is not.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let (rows, columns) = (random.length(1, 15, 1000), random.length(1, 15, 1000));
    format!("{rows} {columns}\n{}", random.grid(rows, columns, ".#").join("\n"))
}

pub fn solve(input: &mut Reader) -> usize {
    let land = read(input);
    land.iter()
        .filter(|&&(row, column)| {
            !land.contains(&(row - 1, column)) && !land.contains(&(row, column - 1))
        })
        .count()
}

pub fn brute(input: &mut Reader) -> usize {
    let (mut land, mut islands) = (read(input), 0);
    while let Some(start) = land.pop() {
        let mut shore = vec![start];
        while let Some((row, column)) = shore.pop() {
            let touches = |cell: &(i32, i32)| (cell.0 - row).abs() + (cell.1 - column).abs() == 1;
            shore.extend(land.iter().copied().filter(touches));
            land.retain(|cell| !touches(cell));
        }
        islands += 1;
    }
    islands
}

fn read(input: &mut Reader) -> Vec<(i32, i32)> {
    let ((rows, _), mut land): ((i32, i32), _) = ((input.read(), input.read()), Vec::new());
    for row in 0..rows {
        land.extend(
            input.read::<String>().match_indices('#').map(|(column, _)| (row, column as i32)),
        );
    }
    land
}

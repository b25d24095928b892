//! Writes a function's result as JSON.

pub trait Answer {
    fn write(&self, json: &mut String);
}

pub fn to_json(result: impl Answer) -> String {
    let mut json = String::new();
    result.write(&mut json);
    // Dropping a long linked list takes a stack frame for each node.
    std::mem::forget(result);
    json
}

macro_rules! write_as_displayed {
    ($($Type:ty),*) => {$(
        impl Answer for $Type {
            fn write(&self, json: &mut String) {
                json.push_str(&self.to_string());
            }
        }
    )*};
}
write_as_displayed!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool);

impl Answer for &str {
    fn write(&self, json: &mut String) {
        json.push('"');
        for letter in self.chars() {
            match letter {
                '"' => json.push_str("\\\""),
                '\\' => json.push_str("\\\\"),
                '\0'..='\x1f' => json.push_str(&format!("\\u{:04x}", letter as u32)),
                _ => json.push(letter),
            }
        }
        json.push('"');
    }
}

impl Answer for String {
    fn write(&self, json: &mut String) {
        self.as_str().write(json);
    }
}

impl Answer for char {
    fn write(&self, json: &mut String) {
        self.to_string().write(json);
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                json.push(',');
            }
            item.write(json);
        }
        json.push(']');
    }
}

impl Answer for Option<i32> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => json.push_str("null"),
        }
    }
}

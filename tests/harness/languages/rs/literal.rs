//! Writes values as a case stores them: a function's result, and the arguments that the kit makes.

/// One value: `literal(&vec![(1, "a")])` is `[[1,"a"]]`.
pub fn literal(value: &impl Literal) -> String {
    let mut text = String::new();
    value.write(&mut text);
    text
}

pub trait Literal {
    fn write(&self, text: &mut String);
}

macro_rules! as_displayed {
    ($($type:ty)*) => {$(
        impl Literal for $type {
            fn write(&self, text: &mut String) {
                text.push_str(&self.to_string());
            }
        }
    )*};
}
as_displayed!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! as_float {
    ($($type:ty)*) => {$(
        impl Literal for $type {
            fn write(&self, text: &mut String) {
                // Unlike `{}`, this keeps the `.0` that tells a float from a whole number.
                text.push_str(&format!("{self:?}"));
            }
        }
    )*};
}
as_float!(f32 f64);

impl Literal for str {
    fn write(&self, text: &mut String) {
        text.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => text.extend(['\\', letter]),
                '\0'..='\u{1f}' => text.push_str(&format!("\\u{:04x}", u32::from(letter))),
                _ => text.push(letter),
            }
        }
        text.push('"');
    }
}

impl Literal for String {
    fn write(&self, text: &mut String) {
        self.as_str().write(text);
    }
}

impl Literal for char {
    fn write(&self, text: &mut String) {
        self.to_string().write(text);
    }
}

impl<T: Literal> Literal for Option<T> {
    fn write(&self, text: &mut String) {
        match self {
            Some(value) => value.write(text),
            None => text.push_str("null"),
        }
    }
}

impl<T: Literal + ?Sized> Literal for &T {
    fn write(&self, text: &mut String) {
        (**self).write(text);
    }
}

impl<T: Literal> Literal for [T] {
    fn write(&self, text: &mut String) {
        text.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            item.write(text);
        }
        text.push(']');
    }
}

impl<T: Literal, const LENGTH: usize> Literal for [T; LENGTH] {
    fn write(&self, text: &mut String) {
        self.as_slice().write(text);
    }
}

impl<T: Literal> Literal for Vec<T> {
    fn write(&self, text: &mut String) {
        self.as_slice().write(text);
    }
}

macro_rules! as_list {
    ($($type:ident $index:tt),*) => {
        impl<$($type: Literal),*> Literal for ($($type,)*) {
            fn write(&self, text: &mut String) {
                [$(&self.$index as &dyn Literal),*].write(text);
            }
        }
    };
}
as_list!(A 0, B 1);
as_list!(A 0, B 1, C 2);
as_list!(A 0, B 1, C 2, D 3);
as_list!(A 0, B 1, C 2, D 3, E 4);
as_list!(A 0, B 1, C 2, D 3, E 4, F 5);

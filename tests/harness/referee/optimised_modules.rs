/// Declares a folder's modules that `optimised.rs` lists too.
///
/// The first build takes them from that library. For Cargo and the tests they are plain modules.
macro_rules! optimised_modules {
    ($folder:ident: $($name:ident),*) => {$(
        #[cfg(not(optimised_apart))]
        pub mod $name;
        #[cfg(optimised_apart)]
        pub use optimised::$folder::$name;
    )*};
}

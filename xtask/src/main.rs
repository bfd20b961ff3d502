//! xtask
mod generate;
fn main() -> anyhow::Result<()> {
    generate::write()
}
fn root() -> &'static std::path::Path {
    std::path::Path::new("/work/main")
}

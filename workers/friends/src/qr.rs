use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const MARGIN: i32 = 4;

/// A text's QR code: its width with the margin, and an SVG path of its dark modules. Too long a text has an empty one.
pub fn drawing(text: &str) -> (u32, String) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return (0, String::new()) };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN));
    ((code.size() + 2 * MARGIN) as u32, path.collect())
}

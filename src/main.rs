//! The program that the browser runs.

fn main() {
    reversi_web::start();
}

//! One program for all the tests, so that `common` is built once and they share the cores.

mod catalogues;
mod clicks;
mod common;
mod computer;
mod copies;
mod games;
mod keys;
mod link_circle;
mod links;
mod punishment;
mod random_runs;
mod reasons;
mod review;
mod saved;
mod sounds;
mod teaching;
mod tutor;
mod two_people;

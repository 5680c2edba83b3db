mod arithmetic;
mod output;
mod rounds;

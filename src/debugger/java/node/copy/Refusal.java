package boardglass.runtime;

/** Why a value cannot be had, in words for the reader. As an error, it passes most of the program's handlers. */
class Refusal extends Error {
    Refusal(String reason) {
        super(reason, null, false, false);
    }
}

package boardglass.runtime;

/** Stands in for an object that cannot be copied. An answer that used it would be made up. */
record Unknown(String what) {
    Refusal refuse() {
        return Copy.refuse("needs " + what);
    }

    // Reflection gets at a field without a probe.

    @Override public String toString() {
        throw refuse();
    }

    @Override public int hashCode() {
        throw refuse();
    }

    @Override public boolean equals(Object other) {
        throw refuse();
    }
}

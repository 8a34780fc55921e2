package boardglass.runtime;

/** Values without parts as words: a letter for the type, as in a class file, and then the value. See copy/words.ts. */
final class Words {
    static String of(Object value) {
        if (value == null) return "N";
        if (value instanceof Character letter) return "C" + (int) letter;
        if (value instanceof Long) return "J" + value;
        if (value instanceof Boolean) return "Z" + value;
        if (value instanceof Float real) return "F" + real.doubleValue();
        if (!(value instanceof String text)) return value.getClass().getSimpleName().substring(0, 1) + value;
        StringBuilder word = new StringBuilder("T");
        for (char unit : text.toCharArray()) {
            if (unit > ' ' && unit <= '~' && unit != '%') word.append(unit);
            else word.append('%').append(Integer.toHexString(0x10000 + unit), 1, 5);
        }
        return word.toString();
    }

    static Object valueOf(String word) {
        String text = word.substring(1);
        return switch (word.charAt(0)) {
            case 'I' -> Integer.valueOf(text);
            case 'J' -> Long.valueOf(text);
            case 'Z' -> Boolean.valueOf(text);
            case 'D' -> Double.valueOf(text);
            case 'F' -> Float.valueOf(text);
            case 'S' -> Short.valueOf(text);
            case 'B' -> Byte.valueOf(text);
            case 'C' -> Character.valueOf((char) Integer.parseInt(text));
            case 'T' -> textOf(word).intern();
            default -> null;
        };
    }

    static String textOf(String word) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < word.length(); i++) {
            if (word.charAt(i) != '%') text.append(word.charAt(i));
            else text.append((char) Integer.parseInt(word, i + 1, (i += 4) + 1, 16));
        }
        return text.toString();
    }
}

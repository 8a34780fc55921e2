package boardglass.runtime;

import java.util.*;

/**
 * The JVM's default locale and time zone, on which `String.format` and the like depend. Once the program
 * sets one, these fields are logged like its own static fields, and so they reach a copy.
 */
final class Defaults {
    private static Locale locale, forDisplay, forFormats;
    private static String zone;

    static void note() {
        locale = Locale.getDefault();
        forDisplay = Locale.getDefault(Locale.Category.DISPLAY);
        forFormats = Locale.getDefault(Locale.Category.FORMAT);
        zone = TimeZone.getDefault().getID();
    }

    /** Gives what makes the values that the fields have now the defaults. */
    static Runnable restorer() {
        Locale general = locale, display = forDisplay, format = forFormats;
        TimeZone timeZone = TimeZone.getTimeZone(zone);
        return () -> {
            Locale.setDefault(general);
            Locale.setDefault(Locale.Category.DISPLAY, display);
            Locale.setDefault(Locale.Category.FORMAT, format);
            TimeZone.setDefault(timeZone);
        };
    }
}

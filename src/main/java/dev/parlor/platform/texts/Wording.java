package dev.parlor.platform.texts;

import com.ibm.icu.text.PluralRules;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of one language. It picks a plural form and fills it in as {@code texts.js} does. */
record Wording(Locale locale, Map<String, String> texts) {
    static final String SITE_NAME = "site.name";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d|site)}");

    /** The form "other" has the bare key. */
    private static final List<String> PLURAL_FORMS = List.of("zero", "one", "two", "few", "many");

    /** Before a translation is laid over a text, so that no form of the language below shows through. */
    static void removeForms(String key, Map<String, String> texts) {
        if (texts.getOrDefault(key, "").contains("{")) {
            PLURAL_FORMS.forEach(form -> texts.remove(key + "." + form));
        }
    }

    Optional<String> format(String key, Object[] values) {
        return Arrays.stream(values)
                .filter(Number.class::isInstance)
                .findFirst()
                .map(count -> PluralRules.forLocale(locale).select(((Number) count).doubleValue()))
                .filter(PLURAL_FORMS::contains)
                .map(form -> texts.get(key + "." + form))
                .or(() -> Optional.ofNullable(texts.get(key)))
                .map(text -> key.equals(SITE_NAME) ? text : fill(text, values));
    }

    private String fill(String text, Object[] values) {
        return PLACEHOLDER.matcher(text).replaceAll(found -> Matcher.quoteReplacement(valueOf(found.group(1), values)));
    }

    private String valueOf(String name, Object[] values) {
        if (name.equals("site")) {
            return texts.getOrDefault(SITE_NAME, "");
        }
        int index = Integer.parseInt(name);
        Object value = index < values.length ? values[index] : "";
        return value instanceof Number number ? NumberFormat.getInstance(locale).format(number) : String.valueOf(value);
    }
}

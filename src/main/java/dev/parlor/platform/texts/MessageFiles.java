package dev.parlor.platform.texts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.EncodedResource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Reads the message files. Their names say which languages there are: {@code messages_pt_BR.properties} is pt-BR. */
final class MessageFiles {
    private MessageFiles() {}

    /** A text that pt-BR lacks comes from pt, and one that both lack from English. */
    static Map<Locale, Map<String, String>> read(String folder) throws IOException {
        Map<String, Map<String, String>> bySuffix = readEach(folder);
        var all = new TreeMap<Locale, Map<String, String>>(Comparator.comparing(Locale::toLanguageTag));
        for (String suffix : bySuffix.keySet()) {
            var texts = new TreeMap<String, String>();
            bySuffix.forEach((wider, own) -> {
                if ((suffix + "_").startsWith(wider + "_")) {
                    own.keySet().forEach(key -> Wording.removeForms(key, texts));
                    texts.putAll(own);
                }
            });
            all.put(localeOf(suffix), texts);
        }
        return all;
    }

    /** Sorted, so that each language comes before its variants. */
    private static Map<String, Map<String, String>> readEach(String folder) throws IOException {
        var bySuffix = new TreeMap<String, Map<String, String>>();
        for (Resource file :
                new PathMatchingResourcePatternResolver().getResources(folder + "/**/messages*.properties")) {
            String suffix = requireNonNull(file.getFilename()).replaceAll("^messages|\\.properties$", "");
            Map<String, String> texts = bySuffix.computeIfAbsent(suffix, first -> new HashMap<>());
            PropertiesLoaderUtils.loadProperties(new EncodedResource(file, UTF_8))
                    .forEach((key, text) -> texts.put((String) key, (String) text));
        }
        return bySuffix;
    }

    private static Locale localeOf(String suffix) {
        return suffix.isEmpty()
                ? Locale.ENGLISH
                : Locale.forLanguageTag(suffix.substring(1).replace('_', '-'));
    }
}

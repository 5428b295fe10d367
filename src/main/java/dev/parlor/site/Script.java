package dev.parlor.site;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A module of the frontend as a function that returns its exports, so that many fit in one file. It does not parse,
 * and knows imports and exports as the formatter writes them; {@code ScriptTest} holds it to a real parser.
 *
 * @param imports the paths of the modules that must have run before it
 * @param function a {@code Definition} of {@code core/joined.js}
 */
record Script(String path, List<String> imports, String function) {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{([^}]*)} from '([^']+)';");
    private static final Pattern EXPORT_LIST = Pattern.compile("(?m)^export \\{([^}]*)}(?: from '([^']+)')?;");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:const|class|(?:async )?function) (\\w+))");
    private static final Pattern LAZY_IMPORT = Pattern.compile("(?<![\\w.])import\\(");
    private static final Pattern OTHER_FORM = Pattern.compile("(?m)^(import|export) .*");

    static Script of(String path, String source) {
        String code = CommentStripper.strip(source);
        List<String> imports = Stream.of(IMPORT, EXPORT_LIST)
                .flatMap(form -> form.matcher(code).results())
                .filter(found -> found.group(2) != null)
                .sorted((a, b) -> a.start() - b.start())
                .map(found -> URI.create(path).resolve(found.group(2)).getPath())
                .toList();
        var exports = new ArrayList<String>();
        EXPORT.matcher(code).results().forEach(found -> exports.add(found.group(2)));
        EXPORT_LIST.matcher(code).results().flatMap(Script::fieldsOf).forEach(exports::add);
        return new Script(
                path,
                imports,
                "($import, $importLater, $meta) => {\n%sreturn { %s };\n}"
                        .formatted(bodyOf(path, code), String.join(", ", exports)));
    }

    private static String bodyOf(String path, String code) {
        String body = LAZY_IMPORT.matcher(code).replaceAll("\\$importLater(").replace("import.meta", "$meta");
        body = IMPORT.matcher(body)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "const {%s} = $import('%s');".formatted(found.group(1).replace(" as ", ": "), found.group(2))));
        body = EXPORT_LIST.matcher(body).replaceAll("");
        body = EXPORT.matcher(body).replaceAll("$1");
        Matcher left = OTHER_FORM.matcher(body);
        if (left.find()) {
            throw new IllegalArgumentException(
                    "%s may import only by name, and export only constants, functions and classes: %s"
                            .formatted(path, left.group()));
        }
        return body;
    }

    private static Stream<String> fieldsOf(MatchResult exportList) {
        String from = exportList.group(2);
        return Stream.of(exportList.group(1).split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(name -> from == null ? name : "%s: $import('%s').%s".formatted(name, from, name));
    }
}

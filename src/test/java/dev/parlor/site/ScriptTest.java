package dev.parlor.site;

import static dev.parlor.site.Sources.children;
import static dev.parlor.site.Sources.parse;
import static dev.parlor.site.Sources.print;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    @Test
    void aModuleBecomesAFunctionThatReturnsItsExports() {
        var script = Script.of("games/go/game.js", """
                import { a, b as c } from '../../core/x.js';
                export { tune } from './audio.js';
                export const picture = new URL('go.svg', import.meta.url);
                export async function more() {
                  return import('./more.js');
                }
                """);

        assertThat(script.imports()).containsExactly("core/x.js", "games/go/audio.js");
        assertThat(script.function()).isEqualTo("""
                ($import, $importLater, $meta) => {
                const { a, b: c } = $import('../../core/x.js');

                const picture = new URL('go.svg', $meta.url);
                async function more() {
                  return $importLater('./more.js');
                }
                return { picture, more, tune: $import('./audio.js').tune };
                }""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export let count = 0;", "export default 1;", "import * as all from './a.js';"})
    void aFormThatItDoesNotKnowIsRefusedByName(String line) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Script.of("core/a.js", line))
                .withMessageContainingAll("core/a.js", line);
    }

    @Test
    void everyScriptKeepsTheStatementsImportsAndExportsThatAParserFinds() throws IOException {
        for (String path : Sources.endingIn(".js")) {
            String source = Sources.read(path);
            var script = Script.of(path, source);
            var module = new ParsedModule(path, parse(source));
            List<Node> body =
                    children(parse(script.function()).getFirstFirstChild().getLastChild());
            Node returned = body.get(body.size() - 1).getFirstChild();

            assertThat(script.imports()).as(path).isEqualTo(module.imports);
            assertThat(body.subList(0, body.size() - 1).stream().map(Sources::print))
                    .as(path)
                    .containsExactlyElementsOf(module.statements);
            assertThat(children(returned).stream().map(field -> field.getString() + "=" + print(field.getFirstChild())))
                    .as(path)
                    .containsExactlyInAnyOrderElementsOf(module.exports);
        }
    }

    /** What a script should become, worked out from its tree and not from its text. */
    private static final class ParsedModule {
        final List<String> imports = new ArrayList<>();
        final List<String> statements = new ArrayList<>();
        final List<String> exports = new ArrayList<>();
        private final Path path;

        ParsedModule(String path, Node script) {
            this.path = Path.of(path);
            useArguments(script);
            boolean isModule = script.hasChildren() && script.getFirstChild().isModuleBody();
            for (Node statement : children(isModule ? script.getFirstChild() : script)) {
                if (statement.isImport()) {
                    addImport(statement);
                } else if (statement.isExport()) {
                    addExport(statement);
                } else {
                    statements.add(print(statement));
                }
            }
        }

        private static void useArguments(Node tree) {
            children(tree).forEach(ParsedModule::useArguments);
            if (tree.getToken() == Token.IMPORT_META) {
                tree.replaceWith(IR.name("$meta"));
            } else if (tree.getToken() == Token.DYNAMIC_IMPORT) {
                tree.replaceWith(IR.call(IR.name("$importLater"), tree.removeFirstChild()));
            }
        }

        private void addImport(Node statement) {
            String names = children(statement.getSecondChild()).stream()
                    .map(name -> name.isShorthandProperty()
                            ? name.getFirstChild().getString()
                            : name.getFirstChild().getString() + ": "
                                    + name.getLastChild().getString())
                    .collect(joining(", "));
            String constants = "const { %s } = %s;".formatted(names, imported(statement.getLastChild()));
            statements.add(print(parse(constants).getFirstChild()));
        }

        private void addExport(Node statement) {
            Node what = statement.getFirstChild();
            if (what.isExportSpecs()) {
                String owner = statement.hasTwoChildren() ? imported(statement.getLastChild()) + "." : "";
                for (Node name : children(what)) {
                    Node value = parse(owner + name.getFirstChild().getString()).getFirstFirstChild();
                    exports.add(name.getLastChild().getString() + "=" + print(value));
                }
            } else {
                statements.add(print(IR.script(what.cloneTree()).getFirstChild()));
                for (Node name : what.isConst() ? children(what) : List.of(what.getFirstChild())) {
                    exports.add(name.getString() + "=" + name.getString());
                }
            }
        }

        private String imported(Node address) {
            imports.add(path.resolveSibling(address.getString())
                    .normalize()
                    .toString()
                    .replace('\\', '/'));
            return "$import('" + address.getString() + "')";
        }
    }
}

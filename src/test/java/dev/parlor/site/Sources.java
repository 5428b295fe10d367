package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.javascript.jscomp.CodePrinter;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The frontend's files as they are written, and what the Closure Compiler's parser reads in a script. */
final class Sources {
    private static final Path FOLDER = Path.of("frontend/src");

    private Sources() {}

    static List<String> endingIn(String extension) throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            List<String> paths = files.map(
                            file -> FOLDER.relativize(file).toString().replace('\\', '/'))
                    .filter(path -> path.endsWith(extension))
                    .toList();
            assertThat(paths).hasSizeGreaterThan(20);
            return paths;
        }
    }

    static String read(String path) throws IOException {
        return Files.readString(FOLDER.resolve(path));
    }

    static Node parse(String code) {
        var compiler = new Compiler();
        compiler.initOptions(options());
        Node script = compiler.parse(SourceFile.fromCode("script.js", code));
        assertThat(compiler.getErrors()).isEmpty();
        return withoutCasts(script);
    }

    /** The same for trees that mean the same, whatever their comments and layout were. */
    static String print(Node tree) {
        return new CodePrinter.Builder(tree)
                .setCompilerOptions(options())
                .setPrettyPrint(true)
                .build();
    }

    /** This parser makes a node of a type in a comment. */
    private static Node withoutCasts(Node tree) {
        children(tree).forEach(Sources::withoutCasts);
        if (tree.isCast()) {
            tree.replaceWith(tree.removeFirstChild());
        }
        return tree;
    }

    static List<Node> children(Node tree) {
        return Stream.iterate(tree.getFirstChild(), child -> child != null, Node::getNext)
                .toList();
    }

    private static CompilerOptions options() {
        var options = new CompilerOptions();
        options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
        options.setEmitUseStrict(false);
        return options;
    }
}

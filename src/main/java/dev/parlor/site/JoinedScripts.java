package dev.parlor.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.parlor.platform.http.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/**
 * Serves a module with all that it imports as one file, since HTTP/1.1 fetches only six at a time. A page's script is
 * {@code joined/a.js}. What it imports later is {@code joined/b/after/a.js}, which leaves out what {@code a} brought.
 */
@RestController
public class JoinedScripts {
    private static final Pattern ADDRESS = Pattern.compile("/(\\w[\\w/-]*?)(?:/after/(\\w[\\w/-]*))?\\.js");
    private static final MediaType JAVASCRIPT = new MediaType("text", "javascript", UTF_8);
    private static final String RUNNER = "core/joined.js";

    private final Assets assets;
    /** Files are joined afresh for each request, since there are too many pairs to keep. */
    private final Map<String, Script> scripts = new ConcurrentHashMap<>();

    JoinedScripts(Assets assets) {
        this.assets = assets;
    }

    /** The name among the assets of a page's script. A frontend that is being worked on is sent as it is written. */
    public String nameOf(String module) {
        return assets.folder().isPresent() ? module : "joined/" + module;
    }

    /** The name under which a module of a joined script will ask for another. */
    public String nameOf(String module, String importer) {
        return assets.folder().isPresent() ? module : "joined/" + module + "/after/" + importer;
    }

    @GetMapping("/assets/{checksum}/joined/{*address}")
    ResponseEntity<String> serve(@PathVariable String checksum, @PathVariable String address) {
        Matcher names = ADDRESS.matcher(address);
        if (!assets.base().equals("/assets/" + checksum) || address.contains("//") || !names.matches()) {
            throw noSuchScript();
        }
        Set<String> paths = inRunningOrder(names.group(1) + ".js");
        String code;
        if (names.group(2) == null) {
            code = CommentStripper.strip(read(RUNNER)) + "run(" + definitionsOf(paths) + ");\n";
        } else {
            paths.removeAll(inRunningOrder(names.group(2) + ".js"));
            code = "export default " + definitionsOf(paths) + ";\n";
        }
        return ResponseEntity.ok()
                .contentType(JAVASCRIPT)
                .cacheControl(Assets.FOR_A_YEAR)
                .body(code);
    }

    private String definitionsOf(Set<String> paths) {
        return paths.stream()
                .map(path -> "'" + path + "': " + script(path).function())
                .collect(joining(",\n", "{\n", "\n}"));
    }

    /** As a browser runs modules: each after those that it imports. */
    private Set<String> inRunningOrder(String path) {
        var order = new LinkedHashSet<String>();
        add(path, order, new ArrayList<>());
        return order;
    }

    private void add(String path, Set<String> order, List<String> importers) {
        if (importers.contains(path)) {
            throw new IllegalStateException(path + " imports itself, through " + importers);
        }
        if (!order.contains(path)) {
            importers.add(path);
            script(path).imports().forEach(imported -> add(imported, order, importers));
            importers.remove(path);
            order.add(path);
        }
    }

    private Script script(String path) {
        return scripts.computeIfAbsent(path, absent -> Script.of(path, read(path)));
    }

    private static String read(String path) {
        var file = new ClassPathResource("frontend/" + path);
        if (!file.exists()) {
            throw noSuchScript();
        }
        try {
            return file.getContentAsString(UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Problem noSuchScript() {
        return Problem.notFound("there is no such script");
    }
}

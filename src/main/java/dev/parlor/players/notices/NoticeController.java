package dev.parlor.players.notices;

import dev.parlor.platform.http.Operation;
import java.security.Principal;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
record NoticeController(Notices notices) {
    record Standing(List<JsonNode> notices) {}

    @Operation("The notices that still stand")
    @GetMapping("/api/me/notices")
    Standing standing(Principal caller) {
        return new Standing(notices.standing(caller.getName()));
    }
}

package dev.parlor.players.notices;

import java.security.Principal;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
record NoticeController(Notices notices) {
    record Standing(List<JsonNode> notices) {}

    @GetMapping("/api/me/notices")
    Standing standing(Principal caller) {
        return new Standing(notices.standing(caller.getName()));
    }
}

package dev.parlor.features.slingshotworkshop;

import dev.parlor.features.admin.AdminLog;
import dev.parlor.features.admin.Reports;
import dev.parlor.platform.http.Operation;
import java.util.Map;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The host's actions on published levels. The admin feature guards every route under {@code /api/admin}. */
@RestController
record LevelAdminController(AdminLog log, Reports reports, AdminLevels levels) {
    @Operation("Hide a published level, or show it again")
    @PostMapping("/api/admin/levels/{id}/{action:hide|show}")
    Map<String, Object> hide(@PathVariable String id, @PathVariable String action) {
        return log.run(action, id, levels.nameOf(id), () -> {
            levels.setHidden(id, action.equals("hide"));
            reports.close(id);
        });
    }
}

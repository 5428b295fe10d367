package dev.parlor.features.friends;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.contacts.Contact;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.runtime.Challenges;
import dev.parlor.site.links.Links;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record FriendsController(
        Contacts contacts,
        FriendLists lists,
        Players players,
        Challenges challenges,
        GroupCommit commits,
        Limits limits,
        Links links) {
    /** What the caller has made of a player. It never says whether that player has blocked the caller. */
    record Relation(boolean friend, boolean mutual, boolean blocked) {}

    record Blocked(List<Player> blocked) {}

    @Operation("Friends and recent opponents")
    @GetMapping("/api/me/friends")
    FriendLists.Lists friends(Principal caller) {
        contacts.requireFriendsOn();
        return lists.of(caller.getName());
    }

    @Operation("Add a friend")
    @PutMapping("/api/me/friends/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void add(@PathVariable String id, Principal caller) {
        contacts.requireFriendsOn();
        put(caller.getName(), id, Contact.Kind.FRIEND);
    }

    @Operation("Remove a friend")
    @DeleteMapping("/api/me/friends/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(@PathVariable String id, Principal caller) {
        change(caller.getName(), () -> contacts.remove(caller.getName(), id, Contact.Kind.FRIEND));
    }

    @Operation("Blocked players")
    @GetMapping("/api/me/blocked")
    Blocked blocked(Principal caller) {
        return new Blocked(lists.blockedBy(caller.getName()));
    }

    @Operation("Block a player")
    @PutMapping("/api/me/blocked/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void block(@PathVariable String id, Principal caller) {
        put(caller.getName(), id, Contact.Kind.BLOCKED);
        challenges.endBetween(caller.getName(), id);
    }

    @Operation("Unblock a player")
    @DeleteMapping("/api/me/blocked/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unblock(@PathVariable String id, Principal caller) {
        change(caller.getName(), () -> contacts.remove(caller.getName(), id, Contact.Kind.BLOCKED));
    }

    @Operation("How the player stands with another")
    @GetMapping("/api/me/relations/{id}")
    Relation relation(@PathVariable String id, Principal caller) {
        Contact.Kind kind = contacts.kind(caller.getName(), players.require(id).id());
        boolean friend = kind == Contact.Kind.FRIEND;
        return new Relation(
                friend,
                friend && contacts.kind(id, caller.getName()) == Contact.Kind.FRIEND,
                kind == Contact.Kind.BLOCKED);
    }

    @Operation(value = "The link by which others add this player", query = "origin")
    @GetMapping("/api/me/link")
    Links.Link ownLink(Principal caller, HttpServletRequest request) {
        return links.to("/players/" + caller.getName(), request);
    }

    private void put(String playerId, String otherId, Contact.Kind kind) {
        if (players.require(otherId).id().equals(playerId)) {
            throw Problem.badRequest("the id must be another player's");
        }
        change(playerId, () -> contacts.put(playerId, otherId, kind));
    }

    private void change(String playerId, Runnable write) {
        Problem.unlessAllowed(limits, Rate.CONTACT_CHANGES, playerId);
        commits.submit(write).join();
    }
}

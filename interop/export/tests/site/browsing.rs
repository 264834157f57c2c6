//! A reader's ways through the site: search, addresses, the keyboard and small screens.

use serde_json::json;

use crate::invented::{Visit, definitions};

#[test]
fn a_reader_finds_the_way_in_chromium() {
    let mut visit = Visit::new(&definitions());
    the_front_page_finds_every_spelling(&mut visit);
    a_generation_finds_every_spelling(&mut visit);
    an_alias_finds_only_what_it_covers(&mut visit);
    words_that_name_hardware_narrow_the_counters(&mut visit);
    a_vendors_table_shows_what_each_generation_has(&mut visit);
    the_keyboard_leads_from_a_product_to_its_counters(&mut visit);
    the_address_holds_the_view(&mut visit);
    a_link_keeps_the_target(&mut visit);
    released_addresses_fit_every_screen(&mut visit);
    text_stays_text(&mut visit);
}

const SPELLINGS_OF_FETCH: [&str; 9] = [
    "PIPE.FETCH",
    "pipe_fetch",
    "PIPE3_FETCH",
    "PIPE[..2].FETCH",
    "PIPE_FETCH[3]",
    "PIPE_PIXEL1_FETCH",
    "PIPE_LOAD",
    "PIPE_FETCH_sum",
    "PIPE_LOAD_MAX",
];

fn the_front_page_finds_every_spelling(visit: &mut Visit) {
    visit.open("index.html");
    assert_eq!(visit.browser.eval("document.querySelector('[src*=search-index]')"), json!(null));
    for (search, expected) in [
        ("toy 100 xl", &["Toy 100 XL"][..]),
        ("TOY100XL", &["Toy 100 XL"]),
        ("0x0300", &["Oak 50"]),
        ("ac3e:0100:02", &["Toy 100 XL"]),
        // The revision is not listed, and the next id matches only under its mask.
        ("ac3e:0100:77", &["ac3e:0100, revision not listed", "Toy 100", "Toy 100 XL"]),
        ("zeta:7a521234", &["Zeta-Z10"]),
        ("zeta z10", &["Zeta-Z10"]),
        ("pocket9", &["Zeta-Z10"]),
        ("Blue Moon", &["Zeta One", "Zeta-Z10", "Zeta <img src=x> 20", "Zeta-Z0"]),
        ("ShaderBusy", &["CoreBusy"]),
        ("share CYCLES lane", &["LaneUse"]),
        ("L2.MISS", &["L2.MISS", "CacheHit"]),
        ("bus_writes", &["BUS.WRITES"]),
        ("render", &["Render"]),
        ("00000000-0000-4000-8000-000000000002", &["Memory"]),
        ("4000", &[]),
    ] {
        visit.choose("search", search);
        assert_eq!(visit.texts("h3"), expected, "{search}");
    }
    for search in SPELLINGS_OF_FETCH {
        visit.choose("search", search);
        assert_eq!(visit.texts("#-events h3"), ["PIPE.FETCH"], "{search}");
        assert_eq!(visit.texts(".readers a"), ["Fetched"], "{search}");
    }
    visit.choose("search", "zeta:10000001");
    assert_eq!(visit.texts(".erratum"), ["Not supported: Nobody has its manual."]);

    visit.choose("search", "TAP.T");
    assert_eq!(visit.texts("h3").len(), 20);
    visit.click("#-events button");
    assert_eq!(visit.texts(":focus h3"), ["TAP.T20"]);

    visit.choose("search", "Fetched");
    let names = visit.each(".places a", "it.ariaLabel");
    assert_eq!(names, ["Fetched on z1 draw", "Fetched on z1 compute"]);
    for search in ["zzzz", "???"] {
        visit.choose("search", search);
        assert_eq!(visit.texts("output"), ["Nothing matches."]);
    }
    visit.click("#-clear");
    assert_eq!(visit.texts("h2"), ["Acme", "Wood", "Zeta"]);

    visit.choose("group", "Memory");
    assert_eq!(visit.texts("h3"), ["CacheHit", "Fetched"]);
    visit.open("index.html?generation=toy1&api=video");
    assert_eq!(visit.texts("#-counters h3"), ["Frames"]);
}

fn a_generation_finds_every_spelling(visit: &mut Visit) {
    visit.open("generation-z1.html");
    for search in SPELLINGS_OF_FETCH {
        visit.choose("search", search);
        assert_eq!(visit.each("[open] .event", "it.id"), ["PIPE.FETCH"], "{search}");
    }
    visit.choose("search", "pipe2_fetch");
    assert_eq!(visit.texts("#-exact"), ["Go to PIPE.FETCH"]);
    visit.choose("search", "pocket9");
    assert_eq!(visit.texts(".item a"), ["Zeta-Z10"]);
    visit.open("generation-z1.html?group=Memory");
    assert_eq!(visit.each(".item", "it.id"), ["Fetched"]);
    // On this API, the counter is in another group.
    visit.choose("api", "compute");
    assert_eq!(visit.texts("output"), ["Nothing matches."]);
}

fn an_alias_finds_only_what_it_covers(visit: &mut Visit) {
    for page in ["index.html", "generation-z1.html"] {
        visit.open(&format!("{page}?search=Pocket+0"));
        assert_eq!(visit.texts("h3, td a"), ["Zeta <img src=x> 20"], "{page}");
    }
}

fn words_that_name_hardware_narrow_the_counters(visit: &mut Visit) {
    visit.open("index.html");
    let address = "it.getAttribute('href').replace('generation-', '')";
    for (search, expected) in [
        ("Toy 100 XL CacheHit", &["toy1.html?device=ac3e:0100:01#CacheHit"][..]),
        ("CacheHit ac3e:0100:77", &["toy1.html?device=ac3e:0100#CacheHit"]),
        ("frames toy200", &["large.html?device=ac3e:0200#Frames"]),
        ("frames toy 100", &[]),
        // These words name a device, although `e` is also in the name of a counter.
        ("200 e", &[]),
        ("SecondPipe z1", &["z1.html#SecondPipe"]),
        ("Blue Moon SecondPipe", &["z1.html#SecondPipe"]),
        ("SecondPipe toy1", &[]),
        // Only the late chip has a second pipe.
        ("Pocket 0 SecondPipe", &["z1.html?device=zeta:80020001#SecondPipe"]),
        ("Pocket 9 SecondPipe", &[]),
    ] {
        visit.choose("search", search);
        assert_eq!(visit.each("#-counters .places a", address), expected, "{search}");
    }
    visit.choose("search", "Z10 BUS.WRITES");
    assert_eq!(visit.texts(".places a"), ["z1"]);
    visit.choose("search", "Pocket 0 BUS.WRITES");
    assert_eq!(visit.texts("output"), ["Nothing matches on Pocket 0."]);
    visit.choose("search", "Zeta-Z0 PipeBusy");
    assert_eq!(visit.texts(".erratum"), ["Not supported: Nobody has its manual."]);

    visit.open("index.html?search=Z10&group=Timing");
    assert_eq!(visit.texts("h3"), ["PipeBusy", "OnCompute", "Fetched"]);

    visit.open("index.html?search=ac3e:0100:77");
    visit.click(".places a");
    visit.wait_for("generation-toy1.html?device=ac3e:0100");
    assert_eq!(visit.texts("#-device"), ["ac3e:0100"]);
    assert_eq!(visit.texts("#CacheHit .label"), ["Formula", "Resolved"]);
}

fn a_vendors_table_shows_what_each_generation_has(visit: &mut Visit) {
    visit.browser.resize(375, 500);
    visit.open("index.html");
    visit.click("[href='vendor-acme.html']");
    visit.wait_for("vendor-acme.html");
    assert_eq!(visit.texts("thead a"), ["toy1", "large"]);
    let label = "it.querySelector('a')?.ariaLabel ?? ''";
    assert_eq!(visit.each("#Frames td", label), ["", "Frames on large"]);
    assert_eq!(visit.browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);

    visit.open("vendor-zeta.html");
    // The group and the unit of `Fetched` differ by API.
    assert_eq!(visit.texts("#PipeBusy small, #Fetched small"), ["Timing · cycles", ""]);
    let marks = visit.each("td a", "it.textContent + it.title");
    assert_eq!(marks, ["●", "◐Only on compute", "◐Only on some chips", "●"]);
}

fn the_keyboard_leads_from_a_product_to_its_counters(visit: &mut Visit) {
    visit.open("index.html");
    // The link that skips and the breadcrumb come before the search field.
    for _ in 0..3 {
        visit.browser.press("Tab");
    }
    visit.browser.type_text("Toy 200");
    visit.wait_for("?search=Toy+200");
    for key in ["Enter", "Tab", "Enter"] {
        visit.browser.press(key);
    }
    visit.wait_for("generation-toy1.html?device=ac3e:0200");
    assert_eq!(visit.texts("[id='CORE.BUSY'] td + td p"), ["9 on late"]);
    visit.click(".relative a");
    visit.wait_for("generation-large.html?device=ac3e:0200");
    assert_eq!(visit.texts("#-device"), ["Toy 200 · ac3e:0200"]);

    visit.open("generation-toy1.html?device=ac3e:0100:00");
    assert!(visit.texts(".relative").is_empty());
}

fn the_address_holds_the_view(visit: &mut Visit) {
    let view = |visit: &mut Visit| (visit.each("[name]:not(meta)", "it.value"), visit.texts("h3"));
    for (page, field, value) in
        [("index", "generation", "z1"), ("generation-z1", "device", "zeta:70020000")]
    {
        visit.open(&format!("{page}.html"));
        visit.choose(field, value);
        let before_typing = view(visit);
        visit.choose("search", "bu");
        visit.choose("search", "busy");
        visit.choose("api", "draw");
        let last = view(visit);
        assert_ne!(last.1, before_typing.1);

        let address = format!("{page}.html?search=busy&{field}={value}&api=draw");
        visit.wait_for(&address);
        // The keystrokes are one step, and the API is another.
        visit.browser.eval("history.go(-2)");
        visit.wait_for(&format!("{page}.html?{field}={value}"));
        assert_eq!(view(visit), before_typing);
        visit.open(&address);
        assert_eq!(view(visit), last);
    }
    visit.open("generation-z1.html?device=zeta:1");
    assert!(visit.texts("#-notice")[0].contains("has no device “zeta:1”"));
}

fn a_link_keeps_the_target(visit: &mut Visit) {
    visit.open("generation-z1.html?search=PipeBusy+cycles&device=zeta:70020000&api=draw");
    visit.click("#PipeBusy code a");
    visit.wait_for("z1.html?device=zeta:70020000&api=draw#PIPE.BUSY");
    visit.browser.wait_until("document.activeElement.matches('[open] :target')");
    assert_eq!(visit.texts(":target .readers a"), ["PipeBusy"]);

    visit.open("generation-z1.html?api=draw");
    visit.click("#-devices a");
    visit.wait_for("z1.html?device=zeta:70020000&api=draw");
    visit.open("generation-oak1.html?set=Memory");
    visit.click("#-devices a");
    visit.wait_for("&set=Memory");

    visit.open("generation-z1.html?api=draw#OnCompute");
    assert_eq!(visit.texts("#-notice"), ["OnCompute is not offered on this generation with draw."]);
}

fn released_addresses_fit_every_screen(visit: &mut Visit) {
    for width in [375, 820, 1280] {
        visit.browser.resize(width, 500);
        for name in ["CacheHit", "requests", "L2.MISS", "hertz", "-devices"] {
            visit.open(&format!("generation-toy1.html#{name}"));
            let is_in_sight = "(({ x, y }) => it.contains(document.elementFromPoint(x + 12, y + 12)) \
                               + ' ' + (document.documentElement.scrollWidth <= innerWidth)) \
                               (it.getBoundingClientRect())";
            assert_eq!(visit.each(":target", is_in_sight), ["true true"], "{name} at {width}");
        }
        visit.open("index.html#CacheHit");
        assert_eq!(visit.texts("h3"), ["CacheHit"]);
        assert_eq!(visit.browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    }
}

fn text_stays_text(visit: &mut Visit) {
    for page in ["index", "generation-z1"] {
        visit.open(&format!("{page}.html?search=img"));
        let description = &visit.texts(".description")[0];
        assert_eq!(
            description,
            r#"</script><img src=x onerror="throw 1"> \"]); throw 2; // & more"#
        );
        assert!(visit.texts("h3, td a").contains(&"Zeta <img src=x> 20".to_owned()));
        assert!(visit.texts("img").is_empty());
    }
}

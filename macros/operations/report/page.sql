{% macro render_report_page(build, sections) -%}
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Recommendations report</title>
<style>
    :root { color-scheme: light dark; --page: light-dark(#f6f7f9, #15181d); --card: light-dark(#fff, #1f242b);
        --text: light-dark(#1b2330, #e6e9ee); --muted: light-dark(#5b6575, #9aa4b2); --line: light-dark(#dde1e7, #333a44);
        --accent: light-dark(#2563b0, #6ea8f0); }
    * { box-sizing: border-box; }
    body { margin: 0 auto; max-width: 72rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text);
        font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
    h1 { margin: 0; font-size: 1.7rem; }
    h2 { margin: 2rem 0 .75rem; font-size: 1.2rem; }
    h3, h4, p, figure, dd { margin: 0; }
    h3, h4 { font-size: 1rem; }
    .muted, dt { color: var(--muted); }
    .figures, .grid { display: grid; gap: .75rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); }
    section > .grid { grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); }
    .figures { margin-top: 1.25rem; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); }
    .figures div, figure, article, details { padding: .75rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
    dd { font-size: 1.5rem; font-weight: 600; }
    .warning { margin-bottom: .5rem; border-left: 4px solid #d9901a; }
    summary { cursor: pointer; font-weight: 600; }
    ol, ul { margin: .5rem 0 0; padding-left: 1.4rem; }
    small, code { padding: 0 .35rem; border-radius: .25rem; background: var(--page); color: var(--muted); }
    .bars { width: 100%; margin-top: .5rem; border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums; }
    .bars th { font-weight: 400; text-align: left; }
    .bars td:nth-child(2) { width: 100%; padding: 0 .6rem; }
    .bars td:last-child { text-align: right; }
    .bars span { display: block; height: .8rem; border-radius: 2px; background: var(--accent); }
    .tier > h3 { margin: 1.25rem 0 .5rem; }
    input, button { padding: .5rem .75rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); color: inherit; font: inherit; }
    input { width: 100%; }
    button, #no-match { margin-top: .75rem; }
</style>
</head>
<body>
<header>
    <h1>Recommendations report</h1>
    <p class="muted">
        Built {{ (build.built_at | string)[:16] | replace('T', ' ') }} UTC
        {%- if build.newest_purchase_at %}, from sales up to {{ (build.newest_purchase_at | string)[:10] }}{% endif %}.
        {{ 'This is the synthetic demo shop.' if build.is_demo }}
    </p>
</header>
{{ sections | join('\n') }}
<script>
    const search = document.getElementById("search");
    const tiers = [...document.querySelectorAll(".tier")].map(element => ({ element, limit: 3 }));

    function showMatches() {
        const query = search.value.trim().toLowerCase();
        for (const { element, limit } of tiers) {
            let matchCount = 0;
            for (const article of element.querySelectorAll("article")) {
                article.hidden = !article.dataset.search.toLowerCase().includes(query) || ++matchCount > limit;
            }
            element.hidden = matchCount === 0;
            element.querySelector("button").hidden = matchCount <= limit;
        }
        document.getElementById("no-match").hidden = tiers.some(tier => !tier.element.hidden);
    }

    for (const tier of tiers) {
        tier.element.querySelector("button").addEventListener("click", () => { tier.limit += 12; showMatches(); });
    }
    search.addEventListener("input", showMatches);
    showMatches();
</script>
</body>
</html>
{%- endmacro %}

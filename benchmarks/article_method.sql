-- The DeNA article's method for MariaDB, written anew with the same steps and keys.
-- Both sides of the self-join are kept and then folded into one direction.
create table {schema}.both_items_purchasers (primary key (target_item_id, counter_item_id)) as
select
    least(bought.item_id, also.item_id) as target_item_id,
    greatest(bought.item_id, also.item_id) as counter_item_id,
    count(distinct bought.user_id) as both_purchasers
from {sales} as bought
inner join {sales} as also on bought.user_id = also.user_id and bought.item_id <> also.item_id
group by target_item_id, counter_item_id;

-- The union joins two comma-separated lists of customers, splits them again and counts.
create table {schema}.all_purchasers (primary key (target_item_id, counter_item_id)) as
with customers as (
    select item_id, group_concat(user_id) as user_ids from {sales} group by item_id
)

select pairs.target_item_id, pairs.counter_item_id, count(distinct either.user_id) as all_purchasers
from {schema}.both_items_purchasers as pairs
inner join customers as target on pairs.target_item_id = target.item_id
inner join customers as counter on pairs.counter_item_id = counter.item_id
cross join json_table(
    concat('[', target.user_ids, ',', counter.user_ids, ']'), '$[*]' columns (user_id varchar(10) path '$')
) as either
group by pairs.target_item_id, pairs.counter_item_id;

create table {schema}.item_similarity_score as
select
    target_item_id,
    counter_item_id,
    both_purchasers,
    all_purchasers,
    cast(both_purchasers as double) / all_purchasers as similarity_score
from {schema}.both_items_purchasers
inner join {schema}.all_purchasers using (target_item_id, counter_item_id);

create table {schema}.item_similarity_normalized_score (primary key (target_item_id, counter_item_id)) as
select
    target_item_id,
    counter_item_id,
    least(1, greatest(0, 0.5 + (similarity_score - mean) / (10 * deviation))) as similarity_score
from {schema}.item_similarity_score
cross join (
    select avg(similarity_score) as mean, stddev_pop(similarity_score) as deviation
    from {schema}.item_similarity_score
) as moments

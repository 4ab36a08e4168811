"""The GCM, pathway and period in the names of files and folders."""

import pytest

from entropia.algorithms.parsing.scenarios import scenario_of


@pytest.mark.parametrize(
    ("path", "gcm", "pathway", "period"),
    [
        ("wc2.1_30s_bioc_EC-Earth3-Veg_ssp370_2081-2100_tile-28", "EC-Earth3-Veg", "ssp370", "2081-2100"),
        ("cmip6/7_fut/2.5m/wc2.1_2.5m_bioc_BCC-CSM2-MR_ssp126_2021-2040", "BCC-CSM2-MR", "ssp126", "2021-2040"),
        ("wc2.1_10m_bioc_MIROC6_ssp585_2061-2080_12", "MIROC6", "ssp585", "2061-2080"),
        ("wc2.1_10m_bioc_GISS-E2-1-G_ssp245_2041-2060", "GISS-E2-1-G", "ssp245", "2041-2060"),
        ("he45bi50/he45bi5012", "HE", "rcp45", "2050"),
        ("cclgmbi1", "CC", "lgm", ""),
        ("bio/CHELSA_bio12_2011-2040_mpi-esm1-2-hr_ssp126_V.2.1", "mpi-esm1-2-hr", "ssp126", "2011-2040"),
        ("CHELSA_ukesm1-0-ll_ssp370_bio01_2071-2100_V.2.1", "ukesm1-0-ll", "ssp370", "2071-2100"),
        ("CHELSA_bio_mon_GFDL-ESM2M_rcp45_r1i1p1_g025.nc_7_2041-2060_V1.2", "GFDL-ESM2M", "rcp45", "2041-2060"),
        ("2050s/SSP2-4.5/CanESM5/wc2.1_5m_bio_4", "CanESM5", "ssp245", "2050s"),
        ("RCP8.5_2070/bio01", "", "rcp85", "2070"),
        ("MIROC6-ssp126-2041_2060/bio_1", "MIROC6", "ssp126", "2041-2060"),
        ("gcm_2_ssp126_2050", "gcm_2", "ssp126", "2050"),
        ("much warmer/bio1", "", "much_warmer", ""),
    ],
)
def test_names_as_they_are_delivered_or_typed(path, gcm, pathway, period):
    *folders, stem = path.split("/")
    assert scenario_of(stem, folders) == (pathway, period, gcm)


def test_a_single_scenario_is_named_by_its_own_folder():
    assert scenario_of("bio1", [], ["home", "warmer"]).title == "warmer"
    assert scenario_of("bio1", [], ["home", "ssp245", "2050"]).title == "ssp245 2050"
